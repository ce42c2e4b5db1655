import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPlayback } from '../../../client/web/match/playback.ts';
import type { Room } from '../../../shared/protocol/room.ts';

const EVENT_MS = 100;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A room whose match has these events, with the last one's number as its decision. */
function roomWith(events: number[], changes: Partial<Room> = {}, number = 1): Room {
  return {
    code: 'BCDFG',
    seq: 0,
    game: 'connect-four',
    options: {},
    settings: { locked: false, chat: true, hints: false, winnerStays: false, turnSeconds: null },
    host: 'ann',
    members: [],
    seats: [],
    match: {
      number,
      decision: events.at(-1) ?? 0,
      waiting: [],
      view: { moves: '', line: [] },
      events: events.map((n) => ({ n, type: 'hint', seat: 0 })),
      outcome: null,
    },
    ...changes,
  };
}

function startWith(events: number[]) {
  const shown: number[] = [];
  const playback = createPlayback({ duration: () => EVENT_MS, shown: ({ n }) => shown.push(n) });
  playback.receive(roomWith(events), true);
  const screen = () => {
    const { room, playing, played } = playback.frame.value ?? {};
    return { at: room?.match?.decision, playing: playing?.n, played: played?.map(({ n }) => n) };
  };
  return { ...playback, shown, screen };
}

test('events play in order, and the match changes only after the last of each change', () => {
  const { receive, screen, shown } = startWith([1]);
  receive(roomWith([1, 2, 3]), false);
  receive(roomWith([1, 2, 3, 4]), false);
  expect(screen()).toEqual({ at: 1, playing: 2, played: [] });
  vi.advanceTimersByTime(EVENT_MS);
  expect(screen()).toEqual({ at: 1, playing: 3, played: [2] });
  vi.advanceTimersByTime(EVENT_MS);
  expect(screen()).toEqual({ at: 3, playing: 4, played: [] });
  vi.advanceTimersByTime(EVENT_MS);
  expect(screen()).toEqual({ at: 4, playing: undefined, played: [] });
  expect(shown).toEqual([2, 3, 4]);
});

test('the first event of a later match is played, though its number is not 1', () => {
  const { receive, screen } = startWith([]);
  receive(roomWith([9]), false);
  expect(screen().playing).toBe(9);
});

test('a change to the room shows at once, without giving away the event being played', () => {
  const { receive, screen, frame } = startWith([1]);
  receive(roomWith([1, 2]), false);
  receive(roomWith([1, 2], { host: 'ben' }), false);
  expect([frame.value?.room.host, screen().at]).toEqual(['ben', 1]);
  vi.runAllTimers();
  expect([frame.value?.room.host, screen().at]).toEqual(['ben', 2]);
});

test.each([
  ['a gap', roomWith([4, 5]), false],
  ['a new connection', roomWith([1, 2, 3]), true],
  ['a restored backup', roomWith([1]), true],
  ['a new match', roomWith([3], {}, 2), false],
  ['the end of the match', roomWith([], { match: null }), false],
])('after %s it jumps to the present', (_, room, first) => {
  const { receive, frame, shown } = startWith([1]);
  receive(roomWith([1, 2]), false);
  receive(room, first);
  vi.runAllTimers();
  expect(frame.value).toEqual({ room, playing: undefined, played: [], seatingAt: expect.any(Function) });
  expect(shown).toEqual([]);
});

test('far behind, it hurries but skips nothing', () => {
  const { receive, screen, shown } = startWith([1]);
  for (let n = 2; n <= 20; n++) receive(roomWith([n - 1, n]), false);
  vi.advanceTimersByTime(5 * EVENT_MS);
  expect(screen().at).toBe(20);
  expect(shown).toHaveLength(19);
});
