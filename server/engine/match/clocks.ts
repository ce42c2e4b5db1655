import { timeLeft, type TimeControl } from '../../../shared/protocol/clock.ts';
import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { MatchState } from './match.ts';

/** A timed game asks one seat at a time. */
export const moverIn = ({ facts }: MatchState) => facts.waiting[0]?.seat;

export const fullClocks = (clock: TimeControl, seats: number) => ({
  clock,
  clocks: Array.from({ length: seats }, () => clock.seconds * 1000),
});

/** What the mover had as the turn began. */
export const bankOf = (match: MatchState) => match.clocks?.[moverIn(match) ?? -1];

/** Each seat's milliseconds at `now`. */
export function clocksAt(now: number, match: MatchState): number[] | undefined {
  const left = timeLeft(match, now) ?? Infinity;
  const mover = moverIn(match);
  // With its lag forgiven, a move can seem to come before its turn began. That must not add time.
  return match.clocks?.map((bank, seat) => (seat === mover ? Math.min(left, bank) : bank));
}

/** Each seat's milliseconds once the open turn is over. Only a move earns the increment. */
export function chargeTurn(match: MatchState, now: number, wasMove: boolean): number[] | undefined {
  const increment = wasMove ? (match.clock?.increment ?? 0) * 1000 : 0;
  return clocksAt(now, match)?.map((left, seat) => {
    if (seat === match.outOfTime) return 0;
    return seat === moverIn(match) && left < limits.clockBankMs ? left + increment : left;
  });
}

/** The timeout may not have been run yet, but nothing else can happen first. */
export const isOutOfTime = ({ clock, deadline = Infinity }: MatchState, now: number) => !!clock && deadline <= now;

export function requireTimeLeft(match: MatchState, now: number): void {
  if (isOutOfTime(match, now)) refuse('stale', 'out-of-time');
}
