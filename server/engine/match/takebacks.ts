import { refuse } from '../../../shared/text/refuse.ts';
import type { Direction } from '../../../shared/protocol/room.ts';
import type { InstalledGame } from '../game.ts';
import { withEvents } from './events.ts';
import { advance, type MatchState, type Turn } from './match.ts';

function requireTakebacks({ position }: MatchState, game: InstalledGame): void {
  if (!game.takebacks) refuse('illegal', 'no-takebacks', { game });
  if (position.out.length > 0) refuse('illegal', 'resignation-stands');
}

/** Goes back or forward to a turn of one of `seats`, the asker's. */
export function rewind(match: MatchState, type: Direction, seats: number[], turn: Turn): Promise<MatchState> {
  requireTakebacks(match, turn.game);
  return advance(match, { type, seats }, turn, [{ type, seat: seats[0] ?? 0 }]);
}

/** The question stays open, so a move can still be made, and then the request lapses. */
export function requestRewind(match: MatchState, direction: Direction, seat: number, turn: Turn): MatchState {
  requireTakebacks(match, turn.game);
  if (!match.facts[direction]?.includes(seat)) refuse('illegal', `nothing-to-${direction}`);
  if (match.request) refuse('illegal', 'request-waiting');
  return { ...match, request: { type: direction, seat } };
}

export async function answerRequest(match: MatchState, seat: number, accept: boolean, turn: Turn): Promise<MatchState> {
  const { request } = match;
  if (!request) refuse('illegal', 'no-request-to-answer');
  if (accept) return await rewind(match, request.type, [request.seat], turn);
  return withEvents({ ...match, request: undefined }, [{ type: 'declined', seat }]);
}
