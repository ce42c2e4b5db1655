import { Refusal, type Problem } from '../../shared/errors.ts';
import { assets } from '../assets.ts';
import type { SearchContext } from '../games/game.ts';
import { answerQuestion, chooseMove, type AnalysisTask, type MoveTask } from './tasks.ts';

export type Job = { move: MoveTask; context: Omit<SearchContext, 'assets'> } | { analysis: AnalysisTask };

/** An error loses its class between threads, so a refusal travels as a value. */
export type Report = { value: unknown } | { problem: Problem };

export default function work(job: Job): Report {
  try {
    return {
      value: 'move' in job ? chooseMove(job.move, { ...job.context, assets }) : answerQuestion(job.analysis, assets),
    };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
}
