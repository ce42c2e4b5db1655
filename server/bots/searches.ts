import type { Analysis } from '../../shared/games/index.ts';
import type { Choice } from '../engine/game.ts';
import type { AnalysisTask, MoveTask } from './tasks.ts';

/** Thinking that is done for rooms. Owners, a room or an address, take turns. An aborted search rejects. */
export interface Searches {
  choose(task: MoveTask, owner: string, signal: AbortSignal): Promise<Choice>;
  analyse(task: AnalysisTask, owner: string, signal?: AbortSignal): Promise<Analysis>;
}
