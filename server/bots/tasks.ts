import type { GameId } from '../../shared/games/catalog.ts';
import type { Analysis, Bot, Question } from '../../shared/games/index.ts';
import { refuse } from '../../shared/text/refuse.ts';
import type { Assets, Choice, SearchContext } from '../engine/game.ts';
import { gameOf } from '../games/index.ts';

export interface MoveTask {
  game: GameId;
  state: unknown;
  seat: number;
  bot: Bot;
}

export interface AnalysisTask {
  game: GameId;
  question: Question;
}

export function chooseMove({ game, state, seat, bot }: MoveTask, context: SearchContext): Choice {
  return gameOf(game).bots?.choose(state, seat, bot, context) ?? refuse('illegal', 'no-bots');
}

export function answerQuestion({ game, question }: AnalysisTask, assets: Assets): Analysis {
  return gameOf(game).analysis?.answer(question, assets) ?? refuse('illegal', 'no-analysis');
}
