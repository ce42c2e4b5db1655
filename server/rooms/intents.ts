import { isDeepStrictEqual } from 'node:util';
import { refuse } from '../../shared/errors.ts';
import type { Intent, IntentOf } from '../../shared/intents.ts';
import type { Seat } from '../../shared/room.ts';
import { chatting } from './chat.ts';
import { lobby } from './lobby.ts';
import { membership } from './membership.ts';
import { playing } from './playing.ts';
import { seating } from './seating.ts';
import { findMember, type Handler, type Handlers, type RoomState, type World } from './state.ts';

const handlers: Handlers<Intent['type']> = { ...playing, ...lobby, ...seating, ...membership, ...chatting };
const barredToTv: Intent['type'][] = ['add-seat', 'take-seat'];

const handlerOf = <Type extends Intent['type']>(type: Type): Handler<Type> => handlers[type];

const occupant = (seat: Seat | undefined) => (!seat || 'bot' in seat ? seat?.bot : [seat.member, seat.name]);

/** Seats added since do not count, as they change no seat's number. */
function requireAsSeen(room: RoomState, { match, seats = [] }: IntentOf<'end-match'>['seen'] = {}): void {
  if (match !== undefined && match !== (room.match?.number ?? null))
    refuse('stale', 'The room has moved on since then.');
  if (!seats.every((seat, number) => isDeepStrictEqual(occupant(seat), occupant(room.seats[number])))) {
    refuse('stale', 'The seats have changed since then.');
  }
}

/** The room after an intent that it has not accepted before. */
export function applyIntent(room: RoomState, sender: string, intent: Intent, world: World): RoomState {
  const member = findMember(room, sender) ?? refuse('unauthorized', 'You are no longer in this room.');
  if ('seen' in intent) requireAsSeen(room, intent.seen);
  if (member.tv && barredToTv.includes(intent.type)) refuse('forbidden', 'A TV cannot take a seat.');
  return handlerOf(intent.type)(room, sender, intent, world);
}
