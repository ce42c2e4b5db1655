// Sets up whatever is missing, then runs every check and test. With arguments, only the tests that they name.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { install } from './install.js';
import { obtainPrograms } from './programs.js';
import { root, runNode } from './run.js';

const filters = process.argv.slice(2);
const checks = {
  Prettier: [
    'prettier/bin/prettier.cjs',
    '--check',
    '--cache',
    '--cache-location=.cache/prettier',
    '--log-level=warn',
    '.',
  ],
  ESLint: ['eslint/bin/eslint.js', '--max-warnings=0'],
  TypeScript: ['typescript/bin/tsc'],
  'The layer rule': ['dependency-cruiser/bin/dependency-cruise.mjs', 'server', 'client', 'shared'],
};

/**
 * The checks run side by side, so each one's output is held until it ends. Gives its name if it failed.
 * @param {[string, string[]]} check
 */
async function runCheck([name, [script, ...args]]) {
  const child = spawn(process.execPath, [`node_modules/${script}`, ...args], { cwd: root });
  const [output, errors] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  console.log(`\n${name}\n${output}${errors}`.trimEnd());
  return child.exitCode === 0 ? [] : [name];
}

install();
await obtainPrograms().catch((/** @type {Error} */ error) => {
  console.error(error.message);
  process.exit(1);
});
if (!runNode('scripts/build.js')) process.exit(1);

const failed = filters.length > 0 ? [] : (await Promise.all(Object.entries(checks).map(runCheck))).flat();
console.log('\nTests');
if (!runNode('node_modules/vitest/vitest.mjs', 'run', ...filters)) failed.push('Tests');
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(', ')}.`);
  process.exit(1);
}
