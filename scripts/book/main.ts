import { fork } from 'node:child_process';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { availableParallelism, setPriority, totalmem } from 'node:os';
import { fileURLToPath } from 'node:url';
import {
  Book,
  LAST_REPLIED_PLY,
  LAST_SCORED_PLY,
  type BookEntry,
} from '../../server/games/connect-four/solver/book.ts';
import { buildSolver } from '../build-solver.js';
import { Generator } from './generator.ts';
import type { BookWorker } from './jobs.ts';
import { progressBar } from './progress-bar.ts';

// npm run book [-- FILE]

const SAVE_INTERVAL_MS = 20_000;
const LARGEST_TABLE_BYTES = 1e9;
const LOWEST_PRIORITY = 19;

const shippedBook = fileURLToPath(new URL('../../server/games/connect-four/solver/book.bin', import.meta.url));
const file = process.argv[2] ?? shippedBook;
const book = new Book(existsSync(file) ? readFileSync(file) : undefined);

function save(): void {
  writeFileSync(`${file}.new`, book.toBytes(), { flush: true });
  renameSync(`${file}.new`, file);
}

function stop(reason: string): never {
  save();
  console.error(`\n${reason} The work so far is in ${file}; the same command carries on from there.`);
  process.exit(1);
}

function startWorker(tableBytes: number): BookWorker {
  const child = fork(new URL('worker.ts', import.meta.url), [String(tableBytes)]);
  child.on('exit', (code, signal) => stop(`A solver process ended (${signal ?? code}).`));
  child.on('error', ({ message }) => stop(`A solver process failed (${message}).`));
  process.on('exit', () => child.kill());
  return (jobs) =>
    new Promise((resolve) => {
      child.once('message', (entries: BookEntry[]) => {
        resolve(entries);
      });
      child.send(jobs);
    });
}

await buildSolver();
setPriority(LOWEST_PRIORITY);
const cores = availableParallelism();
const tableBytes = Math.min(LARGEST_TABLE_BYTES, totalmem() / 4 / cores);
const workers = Array.from({ length: cores }, () => startWorker(tableBytes));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop('Stopped.'));
setInterval(save, SAVE_INTERVAL_MS);

const plan = { opening: '', lastScoredPly: LAST_SCORED_PLY, lastRepliedPly: LAST_REPLIED_PLY };
await new Generator(book, workers, progressBar(process.stdout)).complete(plan);
save();
console.log(`The book in ${file} is complete.`);
process.exit(0);
