import type { Intent, IntentOf } from '../../../shared/protocol/intents.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { findMember } from '../model/members.ts';
import type { RoomState, Table, World } from '../model/state.ts';
import { tableAt, tableNumberOf } from '../model/tables.ts';
import { chatting } from './chat.ts';
import { claims } from './claims.ts';
import { forGame } from './game-fields.ts';
import { handingOver } from './hand-over.ts';
import type { Handler, Handlers } from './handler.ts';
import { history } from './history.ts';
import { lobby } from './lobby.ts';
import { membership } from './membership.ts';
import { people } from './people.ts';
import { phrases } from './phrases.ts';
import { playing } from './playing.ts';
import { seating } from './seating.ts';
import { inTournament } from './tournament-gate.ts';
import { tournaments } from './tournament.ts';

const handlers: Handlers<Intent['type']> = {
  ...playing,
  ...lobby,
  ...phrases,
  ...seating,
  ...handingOver,
  ...people,
  ...claims,
  ...membership,
  ...chatting,
  ...tournaments,
  ...history,
};
const barredToTv: Intent['type'][] = ['audience-move', 'add-seat', 'take-seat', 'add-player', 'rename', 'claim-player'];

/** These seat people or put a match away, so those who have been away for long make way round them. */
export const dealsSeats = ({ type }: Intent) =>
  ['start', 'rematch', 'load', 'end-match', 'set-game', 'start-tournament', 'close-tournament'].includes(type);

const handlerOf = <Type extends Intent['type']>(type: Type): Handler<Type> => handlers[type];

type Seen = NonNullable<IntentOf<'end-match'>['seen']>;

/** Seats added since do not count, as they change no seat's number. */
function requireAsSeen(table: Table, { match, seats = [] }: Seen): void {
  if (match !== undefined && match !== (table.match?.number ?? null)) refuse('stale', 'room-moved-on');
  if (seats.some(({ player }, number) => player !== table.seats[number]?.player)) refuse('stale', 'seats-changed');
}

/** The room after an intent that it has not accepted before. */
export function applyIntent(
  room: RoomState,
  sender: string,
  intent: Intent,
  world: World,
): RoomState | Promise<RoomState> {
  const member = findMember(room, sender) ?? refuse('unauthorized', 'no-longer-a-member');
  if ('seen' in intent && intent.seen) requireAsSeen(tableAt(room, tableNumberOf(room, sender)), intent.seen);
  if (member.tv && barredToTv.includes(intent.type)) refuse('forbidden', 'tv-cannot-play');
  const [ready, meant] = inTournament(room, sender, forGame(room.game, intent));
  return handlerOf(meant.type)(ready, sender, meant, world);
}
