import type { Dice } from '../../../server/engine/definition.ts';
import type { InstalledGame } from '../../../server/engine/game.ts';
import { playMove, type MatchState, type Turn } from '../../../server/engine/match/match.ts';
import { Refusal, type Problem } from '../../../shared/protocol/errors.ts';
import { gameOf } from '../../support/games.ts';

export function newMatch(game: ReturnType<typeof gameOf>, seats: number, dice: Dice = () => 0): MatchState {
  const described = game.runner.setUp({ seats, options: game.defaultOptions, hostName: 'Ada' }, dice);
  return { number: 1, decision: 1, events: [], lastEvent: 0, ...described };
}

/** What the room would hand to the next change of `match`. */
export function turnAfter(match: MatchState, game: InstalledGame, dice: Dice = () => 0): Turn {
  return { game, dice, now: 0, nextDecision: match.decision + 1 };
}

/** A match of Connect Four after these columns, or carried on with them. */
export async function dropped(columns: string, from = newMatch(gameOf('connect-four'), 2)): Promise<MatchState> {
  let match = from;
  for (const column of columns) {
    const seat = match.facts.waiting[0]?.seat ?? 0;
    match = await playMove(
      match,
      seat,
      { type: 'drop', column: Number(column) },
      turnAfter(match, gameOf('connect-four')),
    );
  }
  return match;
}

/** As `refusalOf`, for what may take time. */
export async function rejectionOf(act: () => unknown): Promise<Problem | undefined> {
  try {
    await act();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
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
