import type { Analysis, Question } from '../../shared/games/index.ts';
import type { Choice, MoveTask } from '../engine/bots.ts';
import type { InstalledGame } from '../engine/game.ts';

/** Thinking that is done for rooms. Owners, a room or an address, take turns. An aborted search rejects. */
export interface Searches {
  choose(game: InstalledGame, task: MoveTask, owner: string, signal: AbortSignal): Promise<Choice>;
  analyse(game: InstalledGame, question: Question, owner: string, signal?: AbortSignal): Promise<Analysis>;
}
