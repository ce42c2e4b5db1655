import { expect, it } from 'vitest';
import type { State } from '../../../../server/games/last-laugh/state.ts';
import { dice, game, play, start, timeOut } from './table.ts';

/** The seconds that someone takes over a phase, by their seat. Infinity leaves it to the timer. */
type Habit = (state: State, seat: number) => number;

const usual: Habit = ({ phase, answers }) =>
  phase === 'writing' ? 15 + dice(41) : phase === 'voting' ? 1.2 * answers.length + 2 + dice(8) : Infinity;

/** The longest wait that there can be: one player is done at once, and the rest draft but let every timer run out. */
const slowest: Habit = (_, seat) => (seat === 0 ? 0 : Infinity);

/** A match at the default pace, in seconds: its length, and the longest that anyone has nothing new to do or watch. */
function timeMatch(size: number, habit: Habit) {
  let state = start(size);
  const idleSince = state.scores.map(() => 0);
  let [now, longestIdle] = [0, 0];
  while (state.phase !== 'over') {
    const limit = Number(game.timeLimit(state));
    const turns = game.waiting(state).map((turn) => ({ ...turn, takes: habit(state, turn.seat) }));
    const isWriting = state.phase === 'writing';
    for (const { seat, moves, takes } of turns) {
      const answer = { type: 'answer' as const, text: `Answer ${seat}`, draft: takes >= limit };
      if (isWriting || takes < limit) state = play(state, seat, isWriting ? answer : moves[dice(moves.length)]);
      idleSince[seat] = now + Math.min(takes, limit);
    }
    const slowestTakes = Math.max(...turns.map(({ takes }) => takes));
    if (slowestTakes >= limit) state = timeOut(state);
    now += Math.min(slowestTakes, limit);
    longestIdle = Math.max(longestIdle, now - Math.min(...idleSince));
    if (!state.closing) idleSince.fill(now);
  }
  return { length: now, longestIdle };
}

// The manual gives these figures.
it.each([
  { size: 3, usually: 5.5, atMost: 8 },
  { size: 8, usually: 6.5, atMost: 9 },
  { size: 30, usually: 11.5, atMost: 14 },
])('takes $size players about $usually minutes and at most $atMost, and leaves nobody idle for two', (row) => {
  const lengths = Array.from({ length: 50 }, () => timeMatch(row.size, usual).length).sort((one, other) => one - other);
  const longest = timeMatch(row.size, slowest);
  expect(lengths[25] / 60).toBeCloseTo(row.usually, 0);
  expect([Math.ceil(longest.length / 60), longest.longestIdle]).toEqual([row.atMost, 63]);
});
