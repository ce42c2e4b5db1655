import type { Ending } from '../../../shared/games/wolves-at-the-door/schemas.ts';
import { isWolf, living, livingWolves, type State } from './state.ts';

/** Three days and three nights. */
const MOST_QUIET_PHASES = 6;

/** How many more phases can pass with nobody out. */
export function patienceLeft({ story }: State): number {
  const last = story.findLastIndex(({ out }) => out !== null);
  // The phase in which somebody resigned has its chapter after theirs, and was not a quiet one.
  const isInPhase = story[last]?.type === 'left' && story[last].round > 0;
  const quiet = Math.max(story.length - 1 - last - Number(isInPhase), 0);
  return Math.max(MOST_QUIET_PHASES - quiet, 0);
}

export function winningSide(state: State): Ending['side'] {
  const wolves = livingWolves(state).length;
  if (wolves === 0) return 'village';
  return 2 * wolves >= living(state).length ? 'wolves' : null;
}

export function winners(state: State): number[] {
  const side = winningSide(state);
  const isOnSide = (seat: number) => side === (isWolf(state, seat) ? 'wolves' : 'village');
  return [...state.roles.keys()].filter((seat) => isOnSide(seat) && !state.resigned.includes(seat));
}

export function endingOf(state: State): Ending {
  const wolvesAmong = (seats: number[]) => seats.filter((seat) => isWolf(state, seat)).length;
  const guessers = state.suspects
    .map((suspects, seat) => ({ seat, right: wolvesAmong(suspects), wrong: suspects.length - wolvesAmong(suspects) }))
    .filter(({ right }) => right > 0)
    .sort((one, other) => other.right - one.right || one.wrong - other.wrong);
  const suspected = state.watchers.map(({ seat }) => seat);
  const watchers = { guessed: suspected.length, right: wolvesAmong(suspected) };
  return { side: winningSide(state), nights: state.nights, guessers, watchers };
}
