import { spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { temporaryFolder } from '../support/folder.ts';

/** Asks for the build's packages as a global install from git does, in a clone without any. Its npm only echoes. */
function prepareClone(env: Record<string, string>) {
  const cwd = temporaryFolder();
  for (const path of ['scripts', 'package.json']) cpSync(path, join(cwd, path), { recursive: true });
  const npm = join(cwd, 'npm-cli.js');
  writeFileSync(npm, 'console.log(...process.argv.slice(2), process.env.npm_config_allow_scripts);');
  const script = "import('./scripts/install.js').then((install) => install.requireBuildPackages())";
  return spawnSync(process.execPath, ['-e', script], {
    cwd,
    env: { ...process.env, npm_execpath: npm, npm_config_global: 'true', ...env },
    encoding: 'utf8',
  });
}

it("installs the build's packages into the clone, though npm is set to install globally", () => {
  const { status, stdout } = prepareClone({ npm_config_install_links: 'true', npm_config_allow_scripts: 'sqlite' });
  expect(status).toBe(0);
  expect(stdout.split(/\s/)).toEqual(expect.arrayContaining(['ci', '--include=dev', '--global=false']));
  expect(stdout).not.toContain('sqlite');
});

it('names the flag without which npm would install a broken link', () => {
  expect(prepareClone({ npm_config_install_links: '' })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('add --install-links'),
  });
});
