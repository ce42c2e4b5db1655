import { Refusal, type Problem } from '../../shared/protocol/errors.ts';
import { assets as built } from '../assets.ts';
import type { SearchContext } from '../engine/game.ts';
import { installParentsPlugins } from '../plugins/install.ts';
import { answerQuestion, chooseMove, type AnalysisTask, type MoveTask } from './tasks.ts';

export type Job = { move: MoveTask; context: Omit<SearchContext, 'assets'> } | { analysis: AnalysisTask };

/** An error loses its class between threads, so a refusal or a game's bug travels as a value. */
export type Report = { value: unknown } | { problem: Problem } | { bug: Error };

/** With this much, two busy threads and the server stay under 300 MB. */
const assets = { ...built, tableBytes: 32_000_000 };

await installParentsPlugins();

export default function work(job: Job): Report {
  try {
    return {
      value: 'move' in job ? chooseMove(job.move, { ...job.context, assets }) : answerQuestion(job.analysis, assets),
    };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    // A lack of file handles or of memory passes, so it counts as the thread's failure and is tried again.
    if (!(error instanceof Error) || 'syscall' in error || /memory|allocation failed/.test(error.message)) throw error;
    return { bug: error };
  }
}
