import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import dockerignore from '@balena/dockerignore';
import { expect, it, onTestFinished } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { temporaryFolder } from '../support/folder.ts';
import { call } from '../support/player.ts';
import { startServer } from '../support/server.ts';

const rules = dockerignore({ ignorecase: false }).add(readFileSync('.dockerignore', 'utf8'));

function filesOfContext(folder = '.'): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return rules.ignores(path) ? [] : path;
    // A rule can bring back a file from an ignored folder, so only those that are not sources are passed over.
    return ['node_modules', '.git', '.cache', 'dist'].includes(path) ? [] : filesOfContext(path);
  });
}

it('keeps settings, rooms, backups and what was built here out of the image', () => {
  const paths = ['.env', 'parlour.db', 'rooms.jsonl', '.git/config', 'node_modules/zod', 'dist/web', '.cache/built'];
  expect(rules.filter(paths)).toEqual([]);
});

it('builds a server that starts from only the files that the image gets', { timeout: 600_000 }, async () => {
  const context = temporaryFolder();
  for (const file of filesOfContext()) cpSync(file, join(context, file));
  // Installing the packages again would take minutes, and is left to the check of the image.
  symlinkSync(realpathSync('node_modules'), join(context, 'node_modules'), 'junction');
  await promisify(execFile)(process.execPath, ['scripts/build.js'], { cwd: context });

  const server = await startServer({}, [], join(context, manifest.bin.parlour));
  onTestFinished(() => server.stop());
  expect((await call(server.url, '/')).body).toMatch(/src="\.\/assets\/.*\.js"/);
});
