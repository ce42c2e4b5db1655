import { GameFault } from '../engine/game.ts';
import { withPurityChecks } from './purity.ts';
import { readDefinition } from './read-definition.ts';
import { withinTime } from './time-limit.ts';
import { subjectOf, Trial } from './trial.ts';

const [FEWEST_MATCHES, MOST_MATCHES] = [6, 120];
/** No further match is begun after this many moves have been tried. */
const ENOUGH_EFFORT = 5000;
const USUAL_SECONDS = 60;
/** Far more than a room allows, since the checks call each function twice and try other moves too. */
const LONGEST_MOVE_MS = 60_000;
/** A match of more seats may take longer, in proportion. */
const [USUAL_MOST_MOVES, FOR_SEATS] = [5000, 4];

export interface CheckOptions {
  /** How long to look for, 60 unless given. Running out of time is no fault. */
  seconds?: number;
  /** A match with no outcome after this many moves is a fault. 5,000 unless given, and more past four seats. */
  moves?: number;
  /** Called after each move, with the matches that have ended and the moves made in all. */
  onProgress?: (progress: { matches: number; moves: number }) => void;
}

export interface Report {
  /** How many matches were played. */
  matches: number;
  /** Set if time ran out, to the moves made in the match that was left unfinished. */
  cutShortAfter?: number;
  /** The first, if any, with what was done in its match up to then. */
  fault?: { message: string; seats: number; steps: string[]; cause?: unknown };
}

/** Plays seeded random matches of a game as a room would. Throws if `game` is no definition of one. */
export function checkGame(game: unknown, options: CheckOptions = {}): Report {
  const { seconds = USUAL_SECONDS, onProgress } = options;
  const subject = subjectOf(withPurityChecks(readDefinition(game)));
  const [startedAt, mostMs] = [performance.now(), seconds * 1000];
  const spentMs = () => performance.now() - startedAt;
  let [matches, moves, effort] = [0, 0, 0];
  const isWorthMore = () => matches < MOST_MATCHES && effort < ENOUGH_EFFORT && spentMs() < mostMs / 2;
  while (matches < FEWEST_MATCHES || isWorthMore()) {
    // Half of the time is kept for getting to the ends of matches.
    const trial = new Trial(subject, matches, mostMs / FEWEST_MATCHES / 2);
    const { seats, steps } = trial;
    const mostMoves = options.moves ?? USUAL_MOST_MOVES * Math.max(seats / FOR_SEATS, 1);
    try {
      let match = withinTime(LONGEST_MOVE_MS, () => trial.begin());
      for (let made = 0; !match.facts.outcome; made++) {
        if (made >= mostMoves) throw endless(mostMoves);
        if (spentMs() > mostMs) return { matches, cutShortAfter: made };
        match = withinTime(LONGEST_MOVE_MS, () => trial.step(match));
        onProgress?.({ matches, moves: ++moves });
      }
    } catch (error) {
      const { message, cause } = (error instanceof GameFault ? (error.cause ?? error) : error) as Error;
      return { matches: matches + 1, fault: { message, seats, steps, cause } };
    }
    matches++;
    effort += trial.effort;
  }
  return { matches };
}

const endless = (moves: number) =>
  new Error(`The game never ends: it has no outcome after ${moves} moves. If a match can take more, raise --moves.`);
