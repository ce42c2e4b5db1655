import type { Dice, Game } from '../../../server/engine/game.ts';
import { games } from '../../../server/games/index.ts';
import { playMove, type MatchState, type Turn } from '../../../server/engine/match/match.ts';
import { Refusal, type Problem } from '../../../shared/protocol/errors.ts';

export function newMatch(game: Game, seats: number): MatchState {
  const state = game.setup({ seats, options: {}, hostName: 'Ada', dice: () => 0 });
  return { number: 1, decision: 1, events: [], lastEvent: 0, state };
}

/** What the room would hand to the next change of `match`. */
export function turnAfter(match: MatchState, game: Game, dice: Dice = () => 0): Turn {
  return { game, dice, nextDecision: match.decision + 1 };
}

/** A match of Connect Four after these columns, or carried on with them. */
export function dropped(columns: string, from = newMatch(games['connect-four'], 2)): MatchState {
  const game: Game = games['connect-four'];
  return [...columns].reduce((match, column) => {
    const seat = game.waiting(match.state)[0]?.seat ?? 0;
    return playMove(match, seat, { type: 'drop', column: Number(column) }, turnAfter(match, game));
  }, from);
}

export function refusalOf(act: () => unknown): Problem | undefined {
  try {
    act();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
}

export const eventsOf = (match: MatchState) => match.events;
