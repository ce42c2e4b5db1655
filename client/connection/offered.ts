import type { Move } from '../../shared/games/index.ts';
import { offerFor } from '../../shared/games/offers.ts';
import type { IntentBody } from '../../shared/protocol/intents.ts';
import type { Match } from '../../shared/protocol/room.ts';

/** The intent that makes a move, if it is on offer to this seat, to a watcher or to the host. */
export function offeredIntent(move: Move, match: Match, seat: number | undefined): IntentBody | undefined {
  const { decision, waiting, extraMoves = [], hostMoves = [], audienceMoves = [] } = match;
  const own = [...waiting, ...extraMoves].flatMap((offer) => (offer.seat === seat ? offer.moves : []));
  if (seat !== undefined && offerFor(move, own)) return { type: 'move', decision, seat, move };
  if (offerFor(move, audienceMoves)) return { type: 'audience-move', decision, move };
  return offerFor(move, hostMoves) && { type: 'host-move', decision, move };
}

/** A move that is not on offer is sent all the same, since the room's refusal says why not. */
export function intentFor(move: Move, match: Match, seat: number | undefined): IntentBody {
  const { decision } = match;
  const asked: IntentBody =
    seat === undefined ? { type: 'host-move', decision, move } : { type: 'move', decision, seat, move };
  return offeredIntent(move, match, seat) ?? asked;
}
