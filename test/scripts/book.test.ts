import { describe, expect, test } from 'vitest';
import { Generator, type Progress } from '../../scripts/book/generator.ts';
import { doJobs, type BookWorker } from '../../scripts/book/jobs.ts';
import { progressBar } from '../../scripts/book/progress-bar.ts';
import { assets } from '../../server/assets.ts';
import { Book } from '../../server/games/connect-four/solver/book.ts';
import { Oracle } from '../../server/games/connect-four/solver/oracle.ts';
import { openColumns, positionAfter } from '../../server/games/connect-four/solver/position.ts';
import { Solver } from '../../server/games/connect-four/solver/solver.ts';

// The real book takes hours, so these make the book of a position that is already well under way.
const plan = { opening: '4444441177', lastScoredPly: 12, lastRepliedPly: 14 };
const solver = new Solver(assets);
const worker: BookWorker = async (jobs) => doJobs(solver, jobs);
const silent: Progress = () => {};

async function generate(book = new Book(), workers = [worker]) {
  await new Generator(book, workers, silent).complete(plan);
  return book;
}

/** What a run leaves behind if it ends after its first batch. */
async function interrupted() {
  const book = new Book();
  let batches = 0;
  const mortal: BookWorker = (jobs) => (batches++ === 0 ? worker(jobs) : Promise.reject(new Error('power cut')));
  await expect(generate(book, [mortal])).rejects.toThrow('power cut');
  return new Book(book.toBytes());
}

describe('the book generator', () => {
  test('derives the scores that a search gives', async () => {
    const book = await generate();
    for (const line of ['', '1', '3', '7', '32', '65']) {
      const position = positionAfter(plan.opening + line);
      expect(book.get(position)?.score).toBe(solver.score(position));
    }
  });

  test('makes the same file with several workers, and when it carries on after a stop', async () => {
    const whole = (await generate()).toBytes();
    expect((await generate(new Book(), [worker, worker, worker])).toBytes()).toEqual(whole);
    expect((await generate(await interrupted())).toBytes()).toEqual(whole);
  });

  test('repeats no search for a book that is complete', async () => {
    const book = await generate();
    await expect(generate(book, [() => Promise.reject(new Error('searched again'))])).resolves.toBe(book);
  });

  test('leaves a book that gives exact answers even when it is partial', async () => {
    const partial = new Oracle(await interrupted(), solver);
    const position = positionAfter(`${plan.opening}3`);
    const scores = new Oracle(new Book(), solver).scoreColumns(position);
    expect(partial.scoreColumns(position)).toEqual(scores);
    expect(scores[partial.bestColumn(position, openColumns(position)) - 1]).toBe(solver.score(position));
  });

  test('shows its progress in plain lines in a log', () => {
    const lines: string[] = [];
    const show = progressBar({ isTTY: false, write: (line: string) => lines.push(line) > 0 });
    for (const done of [50, 60, 100]) show('Scores at ply 8', done, 100);
    expect(lines).toEqual([
      'Scores at ply 8 [############............] 50 of 100\n',
      'Scores at ply 8 [########################] 100 of 100\n',
    ]);
  });
});
