import { runInNewContext } from 'node:vm';
import { GameFault } from '../engine/game.ts';
import { pluginInThread } from './plugin.ts';
import { readDefinition } from './read-definition.ts';
import { Trial } from './trial.ts';
import { withPurityChecks } from './purity.ts';

const [FEWEST_MATCHES, MOST_MATCHES] = [6, 120];
/** No further match is begun after this many moves have been tried. */
const ENOUGH_EFFORT = 5000;
const MATCH_TIMEOUT_MS = 60_000;

export interface Report {
  /** How many matches were played. */
  matches: number;
  /** The first, if any, with what was done in its match up to then. */
  fault?: { message: string; seats: number; steps: string[]; cause?: unknown };
}

/** A loop inside one of the game's functions can be stopped only from outside. */
function runWithTimeout(trial: Trial): void {
  const { random } = Math;
  try {
    runInNewContext('run()', { run: () => trial.run() }, { timeout: MATCH_TIMEOUT_MS });
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Error(`The game never ends: one match took more than ${MATCH_TIMEOUT_MS / 1000} seconds.`, {
      cause: error,
    });
  } finally {
    Math.random = random;
  }
}

/** Plays seeded random matches of a game as a room would. Throws if `game` is no definition of one. */
export function checkGame(game: unknown): Report {
  const plugin = pluginInThread(withPurityChecks(readDefinition(game)));
  let [matches, effort] = [0, 0];
  while (matches < FEWEST_MATCHES || (matches < MOST_MATCHES && effort < ENOUGH_EFFORT)) {
    const trial = new Trial(plugin, matches++);
    try {
      runWithTimeout(trial);
    } catch (error) {
      const { message, cause } = (error instanceof GameFault ? (error.cause ?? error) : error) as Error;
      return { matches, fault: { message, seats: trial.seats, steps: trial.steps, cause } };
    }
    effort += trial.effort;
  }
  return { matches };
}
