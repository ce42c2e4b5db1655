import { copyFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import asc from 'assemblyscript/asc';
import { root } from './run.js';

const source = join(root, 'server/games/connect-four/solver');
const target = join(root, 'dist/assets/connect-four');

/**
 * Compiles the Connect Four solver to WebAssembly and puts the opening book beside it.
 * @returns {Promise<void>}
 */
export async function buildSolver() {
  await mkdir(target, { recursive: true });
  const { error, stderr } = await asc.main([
    'assembly/index.ts',
    ...['--baseDir', source, '--outFile', join(target, 'solver.wasm')],
    ...['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort='],
  ]);
  if (error) throw new Error(`The solver did not compile:\n${stderr.toString()}`, { cause: error });
  await copyFile(join(source, 'book.bin'), join(target, 'book.bin'));
}
