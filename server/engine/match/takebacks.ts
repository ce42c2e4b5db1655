import { refuse } from '../../../shared/text/refuse.ts';
import type { Direction } from '../../../shared/protocol/room.ts';
import { withEvents } from './events.ts';
import { advance, type MatchState, type Turn } from './match.ts';

/** Goes back or forward to a turn of one of `seats`, the asker's. */
export function rewind(match: MatchState, direction: Direction, seats: number[], turn: Turn): MatchState {
  const { takebacks } = turn.game;
  if (!takebacks) refuse('illegal', 'no-takebacks');
  if (turn.game.resigned(match.state).length > 0) refuse('illegal', 'resignation-stands');
  const state = takebacks.rewind(match.state, direction, seats);
  if (state === undefined) refuse('illegal', `nothing-to-${direction}`);
  return advance(match, { state, events: [] }, turn, [{ type: direction, seat: seats[0] ?? 0 }]);
}

/** The question stays open, so a move can still be made, and then the request lapses. */
export function requestRewind(match: MatchState, direction: Direction, seat: number, turn: Turn): MatchState {
  rewind(match, direction, [seat], turn);
  if (match.request) refuse('illegal', 'request-waiting');
  return { ...match, request: { type: direction, seat } };
}

export function answerRequest(match: MatchState, seat: number, accept: boolean, turn: Turn): MatchState {
  const { request } = match;
  if (!request) refuse('illegal', 'no-request-to-answer');
  if (accept) return rewind(match, request.type, [request.seat], turn);
  return withEvents({ ...match, request: undefined }, [{ type: 'declined', seat }]);
}
