import type { Analysis, Question } from '../../shared/games/index.ts';
import type { SaveSummary } from '../../shared/protocol/routes.ts';
import type { Searches } from './searches.ts';
import { requireGame, type Games } from '../engine/game.ts';
import { readSaveFile } from '../engine/saves/save-file.ts';

/** What can be asked about games without a room. */
export class GameService {
  readonly catalogue: Games;
  private readonly searches: Searches;

  constructor(catalogue: Games, searches: Searches) {
    this.catalogue = catalogue;
    this.searches = searches;
  }

  async summariseSave(text: string): Promise<SaveSummary> {
    const { game, seats, players, position } = await readSaveFile(text, this.catalogue);
    return { game: game.id, seats, players, record: game.builtIn?.record?.(position.state) };
  }

  /** Askers take turns. */
  analyse(game: string, question: Question, signal?: AbortSignal, asker = ''): Promise<Analysis> {
    return this.searches.analyse(requireGame(this.catalogue, game), question, asker, signal);
  }
}
