import { copyFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const root = fileURLToPath(new URL('..', import.meta.url));
const target = join(root, 'dist/assets/connect-four');
export const solverFolder = join(root, 'server/games/connect-four/solver');

/**
 * @param {string} entry A file in the solver's `assembly` folder.
 * @param {string} output
 * @param {string[]} flags
 */
export async function compile(entry, output, flags = []) {
  const { error, stderr } = await asc.main([
    `assembly/${entry}`,
    ...['--baseDir', solverFolder, '--outFile', output],
    ...['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort=', ...flags],
  ]);
  if (error) throw new Error(`The solver did not compile:\n${stderr.toString()}`, { cause: error });
}

/** Compiles the Connect Four solver to WebAssembly and puts its opening book and move ordering beside it. */
export async function buildSolver() {
  await mkdir(target, { recursive: true });
  await compile('index.ts', join(target, 'solver.wasm'));
  for (const name of ['book.bin', 'ordering.bin']) await copyFile(join(solverFolder, name), join(target, name));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildSolver();
