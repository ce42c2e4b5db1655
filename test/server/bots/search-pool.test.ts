import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { SearchPool, type Threads } from '../../../server/bots/search-pool.ts';
import { defaultThreadCount, workerThreads } from '../../../server/bots/threads.ts';
import type { Job } from '../../../server/bots/worker.ts';
import { seededDice } from '../../../server/chance.ts';
import type { MoveTask } from '../../../server/engine/bots.ts';
import { startingAt } from '../../../server/engine/position.ts';
import { pluginInThread } from '../../../server/plugins/plugin.ts';
import type { Bot } from '../../../shared/games/index.ts';
import { limits } from '../../../shared/limits.ts';
import { eventually } from '../../support/eventually.ts';
import { gameOf } from '../../support/games.ts';
import { counting } from '../../support/plugins.ts';

const SLOW_PLY = 10;
const forever = () => new AbortController().signal;
const game = gameOf('connect-four');
const moveTask = (moves: string, bot: Bot = { kind: 'perfect' }) => ({
  position: startingAt(game.builtIn!, 2, { moves, undone: '' }),
  seat: moves.length % 2,
  moves: [],
  bot,
});

/** Threads whose jobs end when the test says so. Each job is known by its moves. */
function heldPool(count = 2) {
  const started: { name: string; job: Job; signal: AbortSignal; finish(): void }[] = [];
  const threads: Threads = {
    count,
    run: (job, signal) =>
      new Promise((resolve) => {
        const { moves } = ('move' in job ? job.move.position.state : job.question) as { moves: string };
        started.push({ name: moves.trim(), job, signal, finish: () => resolve({ value: moves }) });
      }),
  };
  const pool = new SearchPool(threads, seededDice(1));
  return {
    pool,
    started,
    names: () => started.map(({ name }) => name),
    move: (name: string, owner: string, signal = forever()) => pool.choose(game, moveTask(name), owner, signal),
    analyse: (moves: string, owner: string, signal?: AbortSignal) =>
      pool.analyse(game, { moves: moves.padEnd(SLOW_PLY) }, owner, signal),
    async finishAll() {
      for (const job of started) await nextTurn(job.finish());
    },
  };
}

it('keeps a thread free of analyses, gives each kind its share, and lets owners take turns', async () => {
  const { analyse, move, names, finishAll } = heldPool();
  for (const name of ['a1', 'a2', 'a3', 'b1']) void analyse(name, name[0]);
  expect(names()).toEqual(['a1']);
  for (const name of ['x1', 'y1', 'y2', 'z1']) void move(name, name[0]);
  await finishAll();
  expect(names()).toEqual(['a1', 'x1', 'a2', 'y1', 'b1', 'z1', 'a3', 'y2']);
});

it.each([1, 2, 8])('gives a question the first of %i threads to come free, however many bots wait', async (count) => {
  const { analyse, move, started, names } = heldPool(count);
  for (let room = 0; room < 50; room++) void move('deep', `room ${room}`);
  void analyse('hint', 'asker');
  await nextTurn(started[0].finish());
  expect(names().slice(count)).toEqual(['hint']);
});

it('does not keep a quick question waiting behind slow ones', async () => {
  const { pool, analyse, move, started, names } = heldPool();
  for (const name of ['a1', 'a2']) void analyse(name, 'reviewer');
  for (const name of ['x1', 'x2']) void move(name, 'room');
  void pool.analyse(game, { moves: '44' }, 'reviewer');
  await nextTurn(started[1].finish());
  expect(names()).toEqual(['a1', 'x1', '44']);
});

it("takes a thread's failure for a passing one, and frees its place", async () => {
  const pool = new SearchPool({ count: 1, run: () => Promise.reject(new Error('EMFILE')) }, seededDice(1));
  const searches = ['a', 'b'].map((owner) => pool.choose(game, moveTask(''), owner, forever()));
  await Promise.all(searches.map((search) => expect(search).rejects.toMatchObject({ code: 'unavailable' })));
});

it("does not take a game's bug for a passing failure, which would be tried for ever", async () => {
  const threads = workerThreads();
  const search = new SearchPool(threads, seededDice(1)).choose(game, moveTask('1111111'), 'room', forever());
  await expect(search).rejects.toBeInstanceOf(RangeError);
  await threads.close();
});

it.each([
  [2, 4096, 2],
  [64, 256, 1],
  [64, 512, 2],
  [4, 8192, 3],
  [64, 8192, 8],
])('on %i cores with %i MiB, starts up to %i threads', (cores, mebibytes, count) => {
  expect(defaultThreadCount(cores, mebibytes * 2 ** 20)).toBe(count);
});

it("bounds a plug-in's analyses for one address, lets addresses take turns, and drops those whose caller has left", async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const asked: unknown[] = [];
  let finish = () => {};
  const analyse = (question) => new Promise<void>((resolve) => void (asked.push(question), (finish = resolve)));
  const plugin = pluginInThread(counting({ open: true }));
  const held = { ...plugin, runner: { ...plugin.runner, analyse } };
  const { pool, analyse: analyseBuiltIn, names } = heldPool();
  for (let count = 0; count <= limits.analysesAtOncePerAddress; count++) void pool.analyse(held, 'greedy', 'greedy');
  await expect(pool.analyse(held, 'greedy', 'greedy')).rejects.toMatchObject({ code: 'rate-limited' });

  const leaving = new AbortController();
  const left = pool.analyse(held, 'left', 'left', leaving.signal);
  leaving.abort();
  await expect(left).rejects.toMatchObject({ key: 'search-cancelled' });
  void pool.analyse(held, 'other', 'other');
  void analyseBuiltIn('hint', 'other');
  for (let turn = 0; turn < 2; turn++) await nextTurn(finish());
  expect([asked, names()]).toEqual([['greedy', 'greedy', 'other'], ['hint']]);
});

it('bounds the queue, for one address and for all', async () => {
  const { pool, analyse, move } = heldPool();
  const busy = { code: 'rate-limited' };
  for (let count = 0; count <= limits.analysesAtOncePerAddress; count++) void analyse('', 'greedy');
  await expect(analyse('', 'greedy')).rejects.toMatchObject(busy);
  while (pool.queued.analyses < limits.queuedAnalyses) void analyse('', `reader ${pool.queued.analyses}`);
  await expect(analyse('', 'late')).rejects.toMatchObject(busy);
  while (pool.queued.moves < limits.queuedSearches) void move('', `room ${pool.queued.moves}`);
  await expect(move('', 'late')).rejects.toMatchObject(busy);
});

it('never starts a search that was cancelled, and stops one that is running', async () => {
  const { analyse, started, names, finishAll } = heldPool();
  const leaving = new AbortController();
  const searches = Promise.allSettled([analyse('a1', 'a', leaving.signal), analyse('a2', 'a', leaving.signal)]);
  leaving.abort();
  expect((await searches).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  await eventually(() => started[0].signal.aborted);
  await finishAll();
  expect(names()).toEqual(['a1']);
});

it.each<Bot>([
  { kind: 'random', seed: 1 },
  { kind: 'level', level: 3 },
  { kind: 'minimax', depth: 4 },
])('needs no thread for the quick bot %j', async (bot) => {
  const { pool, started } = heldPool();
  const { move } = await pool.choose(game, moveTask('', bot), 'room', forever());
  expect([move.type, started]).toEqual(['drop', []]);
});

it('answers one room from a real thread while another thinks without end', async () => {
  const threads = workerThreads();
  const pool = new SearchPool(threads, seededDice(1), { alphaBeta: false, cache: false });
  const giveUp = new AbortController();
  const endless = pool.choose(game, moveTask('', { kind: 'minimax', depth: 12 }), 'slow', giveUp.signal);
  const quick = await pool.choose(game, moveTask('121212', { kind: 'minimax', depth: 6 }), 'quick', forever());
  expect(quick.move).toEqual({ type: 'drop', column: 1 });
  giveUp.abort();
  await expect(endless).rejects.toThrow(/cancelled/);
  await threads.close();
});

describe('the search bot', () => {
  const drops = [1, 2].map((column) => ({ type: 'drop' as const, column }));
  const searchTask = (moves: string, more: Partial<MoveTask> = {}): MoveTask => ({
    ...moveTask(moves, { kind: 'search', level: 3 }),
    moves: drops,
    ...more,
  });

  it.each([2, 8])('leaves other bots and hints one of %i threads, however many rooms it plays in', (count) => {
    const { pool, analyse, move, names } = heldPool(count);
    for (let room = 0; room < 50; room++) void pool.choose(game, searchTask('tree'), `room ${room}`, forever());
    void (count === 2 ? move('other', 'room') : analyse('other', 'asker'));
    expect(names().at(-1)).toBe('other');
  });

  it('thinks for less time the more rooms wait, and for half of what a clock allows at most', async () => {
    const { pool, started, finishAll } = heldPool();
    for (let room = 0; room < 26; room++) void pool.choose(game, searchTask(''), `room ${room}`, forever());
    await finishAll();
    void pool.choose(game, searchTask('', { withinMs: 3000 }), 'timed', forever());
    await finishAll();
    const times = started.map(({ job }) => 'move' in job && job.move.thinkMs);
    expect([times[0], times[1], times[25], times[26]]).toEqual([2500, 100, 2500, 1500]);
  });

  it("queues a plug-in's searches in the same way", () => {
    const asked: unknown[] = [];
    const plugin = pluginInThread(counting({ open: true }));
    const held = { ...plugin, runner: { ...plugin.runner, chooseMove: () => new Promise<never>(() => asked.push(1)) } };
    const { pool } = heldPool(8);
    for (let room = 0; room < 50; room++) void pool.choose(held, searchTask(''), `room ${room}`, forever());
    expect(asked).toHaveLength(limits.pluginProcesses - 1);
  });

  it('answers in time for a clock, even when no thread comes free', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    onTestFinished(() => void vi.useRealTimers());
    const { pool, move } = heldPool(1);
    void move('endless', 'another room');
    const task = searchTask('121212', { withinMs: 1000 });
    const choice = pool.choose(game, task, 'room', forever());
    await vi.advanceTimersByTimeAsync(1000);
    expect((await choice).move).toEqual(drops[0]);
    expect(pool.queued.moves).toBe(0);
  });
});
