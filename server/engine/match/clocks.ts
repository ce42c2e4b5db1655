import type { TimeControl } from '../../../shared/protocol/clock.ts';
import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { Game } from '../game.ts';
import { advance, type MatchState, type Turn } from './match.ts';

/** A timed game asks one seat at a time. */
const moverIn = (match: MatchState, game: Game) => game.waiting(match.state)[0]?.seat;

export const fullClocks = (clock: TimeControl, seats: number) => ({
  clock,
  clocks: Array.from({ length: seats }, () => clock.seconds * 1000),
});

/** What the mover had as the turn began. */
export const bankOf = (match: MatchState, game: Game) => match.clocks?.[moverIn(match, game) ?? -1];

/** Each seat's milliseconds at `now`. */
export function clocksAt(now: number, match: MatchState, game: Game): number[] | undefined {
  const { clocks, deadline = Infinity } = match;
  const mover = moverIn(match, game);
  // A wall clock that has been set back must not add time.
  return clocks?.map((bank, seat) => (seat === mover ? Math.max(Math.min(deadline - now, bank), 0) : bank));
}

/** Charges the turn that `before` had open and `match` has closed. Only a move earns the increment. */
export function chargeTurn(before: MatchState, match: MatchState, game: Game, now: number): MatchState {
  const { clock, deadline, events, outOfTime } = match;
  if (!clock) return match;
  const mover = moverIn(before, game);
  const wasMove = !['undo', 'redo', 'resigned', 'timed-out'].includes(events.at(-1)?.type ?? '');
  const clocks = clocksAt(now, { ...before, deadline }, game)?.map((left, seat) => {
    if (seat === outOfTime) return 0;
    return seat === mover && wasMove && left < limits.clockBankMs ? left + clock.increment * 1000 : left;
  });
  return { ...match, clocks };
}

/** The timeout may not have been run yet, but nothing else can happen first. */
export const isOutOfTime = ({ clock, deadline = Infinity }: MatchState, now: number) => !!clock && deadline <= now;

export function requireTimeLeft(match: MatchState, now: number): void {
  if (isOutOfTime(match, now)) refuse('stale', 'out-of-time');
}

export function loseOnTime(match: MatchState, turn: Turn): MatchState {
  const seat = moverIn(match, turn.game) ?? refuse('illegal', 'match-over');
  const step = turn.game.resign(match.state, seat, turn.dice);
  return advance({ ...match, outOfTime: seat }, step, turn, [{ type: 'timed-out', seat }]);
}
