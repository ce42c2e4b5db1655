import { beforeEach, describe, expect, it, vi } from 'vitest';
import { checkGame } from '../../../server/plugins/check.ts';
import { withinTime } from '../../../server/plugins/time-limit.ts';
import { runCommand } from '../../support/command.ts';
import { fakeTimers } from '../../support/fake-timers.ts';
import { counting, examplePath } from '../../support/plugins.ts';

// The check tries less of a game that is slow, so the machine's speed is kept from it.
beforeEach(() => fakeTimers('performance'));

type State = { count: number };

/** Its matches last so many moves, with a choice of `offers` for each. */
const lasting = (moves: number, offers = 1, changes: object = {}) =>
  counting({
    waiting: ({ count }: State) =>
      count < moves ? [{ seat: 0, moves: Array.from({ length: offers }, (_, by) => ({ type: 'count', by })) }] : [],
    outcome: ({ count }: State) => (count < moves ? null : { winners: [0] }),
    ...changes,
  });

/** Each call of `play` takes so long, by a clock that nothing else moves. */
function taking(ms: number) {
  return { play: ({ count }: State) => (vi.advanceTimersByTime(ms), { state: { count: count + 1 } }) };
}

describe('an open game', () => {
  it.each([
    ['from the start', (_state: State, seat: number | null) => ({ hand: seat }), 0],
    ['for one seat, later on', ({ count }: State, seat: number | null) => ({ hand: count === 2 && seat === 1 }), 2],
  ])('fails if its view depends on the seat %s', (_name, view, steps) => {
    const { fault } = checkGame(counting({ open: true, view }));
    expect(fault?.message).toMatch(/The game is "open", but view\(\) shows seat \d .* in "hand"/);
    expect(fault?.steps).toHaveLength(steps);
    expect(checkGame(counting({ view })).fault).toBeUndefined();
  });
});

describe('a game that is slow to check', () => {
  it('is played to its ends, with fewer of its offers tried', () => {
    expect(checkGame(lasting(100, 30, taking(20)))).toEqual({ matches: 6 });
  });

  it('has no fault when time runs out, shows its progress, and can be given longer', () => {
    const game = lasting(50, 1, taking(1000));
    const seen: number[] = [];
    const report = checkGame(game, { onProgress: ({ moves }) => seen.push(moves) });
    expect(report).toEqual({ matches: 0, cutShortAfter: 28 });
    expect(seen).toEqual(Array.from({ length: 28 }, (_, less) => less + 1));
    expect(checkGame(game, { seconds: 300 })).toMatchObject({ matches: 2, cutShortAfter: expect.any(Number) });
  });

  it('may have more moves with more seats, or when told', () => {
    const crowded = lasting(5001, 1, { seats: { min: 5, max: 5 }, ...taking(5) });
    expect(checkGame(crowded)).toEqual({ matches: 1, cutShortAfter: expect.any(Number) });
    expect(checkGame(lasting(20), { moves: 19 }).fault?.message).toContain('no outcome after 19 moves');
  });

  it('is told apart from one that loops inside a function', () => {
    const loop = () => {
      for (;;);
    };
    expect(() => withinTime(50, loop)).toThrow('one move had not finished after 0.05 seconds');
  });
});

const cheers = { moves: () => [{ type: 'cheer' }], play: (state: State) => ({ state }) };

it.each([
  ['audience.play() throws', { audience: { ...cheers, play: () => JSON.parse('') as unknown } }],
  ['audience.moves() calls Math.random', { audience: { ...cheers, moves: () => (Math.random(), []) } }],
  [
    'it lists the seats that get the event',
    { play: () => ({ state: { count: 3 }, events: [{ type: 'moved', to: 'e4' }] }) },
  ],
  [
    'The event "moved" is sent to a seat that is not there',
    { play: () => ({ state: { count: 3 }, events: [{ type: 'moved', from: [0, 0], to: [1, 2] }] }) },
  ],
  ['The event "rolled" has a field "n"', { play: () => ({ state: { count: 3 }, events: [{ type: 'rolled', n: 6 }] }) }],
  ['audience.chosen() gave a wrong answer', { audience: { ...cheers, chosen: () => ({ ann: 1 }) } }],
  ['waits for nobody', { audience: cheers, waiting: () => [] }],
  ['channels() puts seat 2 in "Wolves"', { channels: ({ count }: State) => ({ Wolves: [count] }) }],
  ['channels() changes the state in place', { channels: (state: State) => (state.count++, {}) }],
  [
    'setup() throws',
    {
      phrases: { maxLength: 9 },
      setup: ({ phrases }: { phrases?: object }) => (phrases ? (JSON.parse('') as State) : { count: 0 }),
    },
  ],
])('says: %s', (words, changes) => {
  expect(checkGame(counting(changes)).fault?.message).toContain(words);
});

it('finds no fault in sound moves for an audience, and sound channels', () => {
  expect(
    checkGame(counting({ audience: cheers, channels: () => ({ room: [0], Pair: [0, 1] }) })).fault,
  ).toBeUndefined();
});

it('takes a limit of moves on the command line', async () => {
  const { code, stderr } = await runCommand(['check-game', examplePath, '--moves', '2', '--seconds', '600']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('no outcome after 2 moves')]);
});
