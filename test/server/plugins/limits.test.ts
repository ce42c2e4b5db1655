// The sandbox counts time by an interval, which these tests own. So no call is late until a test makes it so.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { expect, it, onTestFinished, vi } from 'vitest';
import { withBuiltInGames } from '../../../server/games/index.ts';
import { WATCHDOG_PIPE } from '../../../server/plugins/sandbox/messages.ts';
import { forkProcess } from '../../../server/plugins/sandbox/plugin-process.ts';
import { openSandbox } from '../../../server/plugins/sandbox/sandbox.ts';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { limits } from '../../../shared/limits.ts';
import { eventually } from '../../support/eventually.ts';
import { fakeTimers } from '../../support/fake-timers.ts';
import { writeFiles } from '../../support/game-folder.ts';
import { openRooms, type Guest } from '../../support/rooms.ts';

/** Past the time for which other rooms wait behind a call. */
const SLOW_MS = 300;

/** Each bug is on one line, and makes a file once it has begun. */
const source = `import { existsSync, writeFileSync } from 'node:fs';
const [begun, grow] = ['begun', 'grow'].map((name) => new URL(name, import.meta.url));
const deck = [];
export default {
  id: 'endless', title: 'Endless', seats: { min: 1, max: 1 },
  options: { properties: { bug: { type: 'string', default: 'none' } } },
  setup: ({ options }) => ({ bug: options.bug, n: 0 }),
  waiting: () => [{ seat: 0, moves: [{ type: 'go' }] }],
  outcome: () => null,
  play({ bug, n }) {
    if (bug === 'growing') for (writeFileSync(begun, ''); ; ) if (existsSync(grow) && deck.length < 400) deck.push(Array(2 ** 17).fill(n));
    if (bug === 'unawaited') void (async function play() { await null; for (writeFileSync(begun, ''); ; ); })();
    if (bug === 'later') setTimeout(() => { for (writeFileSync(begun, ''); ; ); });
    return { state: { bug, n: n + 1 } };
  },
  view({ bug, n }) {
    if (bug === 'view' && n > 0) for (writeFileSync(begun, ''); ; );
    return { n };
  },
};`;

const placeOf = (bug: string) =>
  `game.mjs:${source.split('\n').findIndex((line) => line.includes(`bug === '${bug}'`)) + 1}:`;
const go = (player: Guest) => player.send({ type: 'move', seat: 0, move: { type: 'go' } });
const faultsIn = (player: Guest) => player.all('chat').map(({ notice }) => notice?.method);

/** Ann's room has the bug, and the other room of the same game has none. */
async function setUp(bug: string) {
  fakeTimers('setInterval', 'clearInterval');
  const folder = writeFiles({ 'game.mjs': source });
  const children: ChildProcess[] = [];
  const fork = () => children[children.push(forkProcess()) - 1];
  const faults: string[] = [];
  const sandbox = await openSandbox([join(folder, 'game.mjs')], ({ message }) => faults.push(message), { fork });
  onTestFinished(sandbox.close);
  const log = { debug() {}, warn() {}, error: ({ err }: { err?: unknown }) => void faults.push(String(err)) };
  const rooms = openRooms({ games: withBuiltInGames(sandbox.games), log });
  async function roomWith(bug: string) {
    const [host] = await rooms.lobby('endless' as GameId, 'Ann');
    await host.act({ type: 'set-options', options: { bug } });
    await host.act({ type: 'start' });
    return host;
  }

  const [child] = children;
  return {
    ann: await roomWith(bug),
    other: await roomWith('none'),
    faults,
    child,
    folder,
    begun: () => eventually(() => existsSync(join(folder, 'begun'))),
    /** Passes time until the sandbox asks what its process is doing, and waits for the answer. */
    async findSlow() {
      vi.advanceTimersByTime(SLOW_MS);
      await once(child.stdio[WATCHDOG_PIPE] as Readable, 'data');
    },
  };
}

it.each([
  ['view', 'view'],
  ['unawaited', 'play'],
])('ends the loop "%s" when its time is up, names its line, and plays other rooms meanwhile', async (bug, method) => {
  const { ann, other, faults, child, begun, findSlow } = await setUp(bug);
  const answer = go(ann);
  await begun();
  await Promise.all([other.move(), findSlow()]);
  vi.advanceTimersByTime(limits.pluginCallMs - SLOW_MS);
  expect(child.killed).toBe(false);

  vi.advanceTimersByTime(100);
  expect(await answer).toMatchObject({ error: { code: 'internal', key: 'plugin-fault', values: { method } } });
  expect(faults).toEqual([expect.stringMatching(`in ${method}\\(\\) at .*${placeOf(bug)}.*after 5 seconds`)]);
  await eventually(() => faultsIn(ann).length);
  await other.move();
  expect([ann, other].map(faultsIn)).toEqual([[method], []]);
  expect([ann.match.view, other.match.view]).toEqual([{ n: 0 }, { n: 2 }]);
});

it('ends a move that takes too much memory, and names its line', async () => {
  const { ann, other, faults, folder, begun, findSlow } = await setUp('growing');
  const answer = go(ann);
  await begun();
  await Promise.all([other.move(), findSlow()]);
  writeFiles({ grow: '' }, folder);
  expect(await answer).toMatchObject({ error: { code: 'internal', key: 'plugin-fault', values: { method: 'play' } } });
  expect(faults).toEqual([expect.stringMatching(`in play\\(\\) at .*${placeOf('growing')}.*more than 384 MB`)]);
  await other.move();
  expect([ann.match.view, other.match.view]).toEqual([{ n: 0 }, { n: 2 }]);
});

it("does not blame the next room's move for a loop in a timer", async () => {
  const { ann, other, faults, child, begun, findSlow } = await setUp('later');
  await ann.move();
  await begun();
  const sent = vi.spyOn(child, 'send');
  const moved = other.move();
  await eventually(() => sent.mock.calls.length);
  await findSlow();
  vi.advanceTimersByTime(100);
  await moved;
  expect(faults).toEqual([expect.stringContaining(placeOf('later'))]);
  expect(faultsIn(other)).toEqual([]);
});

it('answers a move that was found slow before its process had begun it', async () => {
  const { ann, child } = await setUp('none');
  const sent = vi.spyOn(child, 'send');
  child.kill('SIGSTOP');
  const moved = ann.move();
  await eventually(() => sent.mock.calls.length);
  vi.advanceTimersByTime(SLOW_MS);
  child.kill('SIGCONT');
  await moved;
  expect(ann.match.view).toEqual({ n: 1 });
});
