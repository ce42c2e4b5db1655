import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleForNode } from '../plugins/bundle/rules.ts';
import { loading } from '../plugins/load-error.ts';
import { isTestFile } from '../plugins/main-files.ts';

function testsAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter((entry) => (entry.isDirectory() ? !/^(\.|node_modules$)/.test(entry.name) : isTestFile(entry.name)))
    .flatMap(({ name }) => testsAt(join(path, name)))
    .sort();
}

/** With its source map, so that a failure names the author's file and line. */
async function bundleTest(file: string): Promise<string> {
  const { code, map, folder } = await loading(file, () => bundleForNode(file));
  const rooted = JSON.stringify({ ...(JSON.parse(map) as object), sourceRoot: `${pathToFileURL(folder).href}/` });
  return `${code}//# sourceMappingURL=data:application/json;base64,${Buffer.from(rooted).toString('base64')}\n`;
}

/** Runs a game's tests with Node's own runner, bundled as the rules are. */
export async function testGame(path: string): Promise<void> {
  if (!existsSync(path)) throw new Error(`There is no such file or folder: ${path}`);
  const tests = testsAt(resolve(path));
  if (tests.length === 0) throw new Error(`${path} holds no test. Name one as game.test.ts or game.test.mjs is.`);
  const folder = mkdtempSync(join(tmpdir(), 'parlour-test-'));
  try {
    const bundles = [];
    for (const [place, test] of tests.entries()) {
      const name = `${place + 1}-${basename(test).replace(/[^\w.]/g, '-')}.mjs`;
      writeFileSync(join(folder, name), await bundleTest(test));
      bundles.push(join(folder, name));
    }
    const args = ['--enable-source-maps', '--test', '--test-reporter=spec', ...bundles];
    process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
