import { refuse } from '../../shared/errors.ts';
import type { IntentOf } from '../../shared/intents.ts';
import type { Seat } from '../../shared/room.ts';
import { hintsAllowed, holderOf, seatsOf } from '../../shared/seats.ts';
import { closeVote, playMove, requireRunning, resign, takeHint, type MatchState } from '../match/match.ts';
import { answerRequest, requestRewind, rewind } from '../match/takebacks.ts';
import { requireHost, turnOf, withMatch, type Handlers, type RoomState, type World } from './state.ts';

function matchAt({ match }: RoomState, decision: number): MatchState {
  if (!match) refuse('stale', 'No match is being played.');
  if (match.decision !== decision) refuse('stale', 'The game has moved on since then.');
  return match;
}

function requireSeat(room: RoomState, sender: string, seat: number): void {
  if (holderOf(room.seats[seat]) !== sender) refuse('forbidden', 'That is not your seat.');
}

function ownSeats(room: RoomState, sender: string): [number, ...number[]] {
  const [first, ...others] = seatsOf(room.seats, sender);
  return first === undefined ? refuse('forbidden', 'Only a player can do that.') : [first, ...others];
}

/** The seats that may ask for a takeback: none once a player has left, since the match could not go on. */
export function askers(seats: Seat[]): number[] {
  if (seats.some((seat) => 'left' in seat)) return [];
  return [...seats.keys()].filter((number) => holderOf(seats[number]) !== undefined);
}

function takeBack(room: RoomState, sender: string, intent: IntentOf<'undo' | 'redo'>, world: World): RoomState {
  const match = matchAt(room, intent.decision);
  const own = ownSeats(room, sender);
  const people = askers(room.seats);
  if (people.length === 0) refuse('illegal', 'A player has left, so the match stays as it is.');
  const turn = turnOf(room, world);
  const needsConsent = people.length > own.length;
  return {
    ...room,
    match: needsConsent ? requestRewind(match, intent.type, own[0], turn) : rewind(match, intent.type, own, turn),
  };
}

/** What members can do in a match. */
export const playing: Handlers<'move' | 'undo' | 'redo' | 'answer' | 'hint' | 'resign' | 'close-vote'> = {
  move(room, sender, { decision, seat, move }, world) {
    const match = matchAt(room, decision);
    requireSeat(room, sender, seat);
    return withMatch(room, playMove(match, seat, move, turnOf(room, world)));
  },

  undo: takeBack,
  redo: takeBack,

  answer(room, sender, { decision, accept }, world) {
    const match = matchAt(room, decision);
    const own = ownSeats(room, sender);
    if (match.request && own.includes(match.request.seat)) refuse('forbidden', 'The other player has to answer.');
    return withMatch(room, answerRequest(match, own[0], accept, turnOf(room, world)));
  },

  hint(room, sender, { decision }, world) {
    const match = matchAt(room, decision);
    const own = ownSeats(room, sender);
    const { game } = turnOf(room, world);
    if (!game.analysis?.isHint) refuse('illegal', 'This game has no hints.');
    if (!hintsAllowed(room)) refuse('illegal', 'Hints are off between people. The host can allow them.');
    requireRunning(match, game);
    const toMove = game.waiting(match.state).find(({ seat }) => own.includes(seat));
    if (!toMove) refuse('illegal', 'Hints are for your own turn.');
    return withMatch(room, takeHint(match, toMove.seat, room.seats.length));
  },

  resign(room, sender, { decision, seat }, world) {
    const match = matchAt(room, decision);
    requireSeat(room, sender, seat);
    return withMatch(room, resign(match, seat, turnOf(room, world)));
  },

  'close-vote'(room, sender, { decision }, world) {
    const match = matchAt(room, decision);
    requireHost(room, sender);
    return withMatch(room, closeVote(match, turnOf(room, world)));
  },
};
