import type { BuiltInId } from '../../shared/games/catalogue.ts';
import type { Question } from '../../shared/games/index.ts';
import { Refusal, type Problem } from '../../shared/protocol/errors.ts';
import { assets as built } from '../assets.ts';
import type { MoveTask } from '../engine/bots.ts';
import type { SearchContext } from '../engine/game.ts';
import { builtInGames } from '../games/index.ts';

export type Job = { game: BuiltInId } & (
  { move: MoveTask; context: Omit<SearchContext, 'assets'> } | { question: Question }
);

/** An error loses its class between threads, so a refusal or a game's bug travels as a value. */
export type Report = { value: unknown } | { problem: Problem } | { bug: Error };

/** With this much, two busy threads and the server stay under 300 MB. */
const assets = { ...built, tableBytes: 32_000_000 };

export default function work(job: Job): Report {
  const { runner } = builtInGames[job.game];
  try {
    return {
      value:
        'move' in job ? runner.chooseMove(job.move, { ...job.context, assets }) : runner.analyse(job.question, assets),
    };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    // A lack of file handles or of memory passes, so it counts as the thread's failure and is tried again.
    if (!(error instanceof Error) || 'syscall' in error || /memory|allocation failed/.test(error.message)) throw error;
    return { bug: error };
  }
}
