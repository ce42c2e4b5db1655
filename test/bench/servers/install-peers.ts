import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const inPeers = (path: string) => new URL(`../peers/${path}`, import.meta.url);

/** Does nothing if they were installed from the present lock file. */
export function installPeers(): void {
  const lock = readFileSync(inPeers('package-lock.json'), 'utf8');
  const stamp = inPeers('node_modules/.installed-from');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  console.error('Installing Colyseus and boardgame.io in test/bench/peers.');
  const { status } = spawnSync('npm', ['ci', '--prefix=.', '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd: inPeers('.'),
    stdio: 'inherit',
    shell: process.platform === 'win32',
  });
  if (status !== 0) throw new Error('The peers could not be installed. The messages above say why.');
  writeFileSync(stamp, lock);
}
