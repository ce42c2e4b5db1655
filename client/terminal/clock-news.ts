import { lowTimeMs, makeTime, timeLeft } from '../../shared/protocol/clock.ts';
import type { Scene } from './games/terminal-game.ts';
import { count } from './wording.ts';

/** The clocks of a timed match, at `now` on the server's clock. */
export function describeClocks({ match, name, paint }: Scene, now: number): string[] {
  const { clock, clocks, waiting } = match;
  if (!clock || !clocks) return [];
  const times = clocks.map((bank, seat) => {
    const left = seat === waiting[0]?.seat ? Math.min(bank, timeLeft(match, now) ?? bank) : bank;
    const time = `${name(seat)} ${makeTime(left)}`;
    return left < lowTimeMs(clock) ? paint('red', `${time} (low)`) : time;
  });
  return [`Clocks: ${times.join(', ')}`];
}

/** The turn timer, for the player to move. */
export function describeTimer({ match, paint }: Scene, now: number): string[] {
  const left = timeLeft(match, now);
  if (match.clock || left === undefined) return [];
  return [paint('yellow', `You have ${count(Math.round(left / 1000), 'second')}.`)];
}
