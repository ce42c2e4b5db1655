import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { findProgram } from '../../../scripts/programs.js';
import { expect } from './parlour.ts';

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A real nginx on loopback with one `location` block, until the test ends. Resolves with its port. */
export async function startNginx(location: string): Promise<number> {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'parlour-nginx-'));
  const tempPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${tempPaths.join(' ')} server { listen 127.0.0.1:${port}; ${location} } }`,
  );
  const nginx = spawn(findProgram('nginx'), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  const closed = once(nginx, 'close');
  let log = '';
  nginx.stderr.on('data', (text) => (log += text));
  onTestFinished(async () => {
    nginx.kill();
    await closed;
    rmSync(folder, { recursive: true, force: true });
  });
  const state = () =>
    fetch(`http://127.0.0.1:${port}/`).then(
      () => 'listening',
      () => log,
    );
  await expect.poll(state).toBe('listening');
  return port;
}
