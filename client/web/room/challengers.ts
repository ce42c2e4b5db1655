import type { Player, Room } from '../../../shared/protocol/room.ts';
import { isSittingOut, seatsOf } from '../../../shared/protocol/seats.ts';
import { manifestOf } from '../language/games.ts';
import { isOnline, queueOf } from './people.ts';

/** The game has secrets, and someone else on this player's device has a seat. */
export const needsOwnDevice = ({ game, seats, queue }: Room, { id, member = '' }: Player) =>
  !manifestOf(game).open && queue.includes(id) && seatsOf(seats, member).length > 0;

/** Those of the queue whom a rematch would seat, as seats come free. */
export const challengers = (room: Room) =>
  queueOf(room).filter(
    (player) => !isSittingOut(room, player) && !needsOwnDevice(room, player) && isOnline(room, player.member),
  );
