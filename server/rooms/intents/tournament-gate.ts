import type { Intent } from '../../../shared/protocol/intents.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { requireHost } from '../model/members.ts';
import { updateQueue } from '../model/queue.ts';
import type { RoomState } from '../model/state.ts';
import { tableAt, tableNumberOf } from '../model/tables.ts';
import { allowsTakebacks, closeTournament, hasEnded } from '../tournament/current.ts';

type Type = Intent['type'];

/** These need the lobby, so after a tournament they put it away first. */
const forLobby: Type[] = [
  'start-tournament',
  'start',
  'load',
  'set-game',
  'set-options',
  'add-bot',
  'add-seat',
  'take-seat',
];
/** These name seats of the sender's table, which are not the lobby's. */
const forSeats: Type[] = ['remove-seat', 'arrange-seats', 'shuffle-seats', 'give-seat', 'reclaim-seat'];

/** What an intent of an ordinary room means in a tournament, and the room to apply it to. Some mean nothing there. */
export function inTournament(room: RoomState, sender: string, intent: Intent): [RoomState, Intent] {
  const { tournament } = room;
  const { id, type } = intent;
  if (!tournament || type === 'move') return [room, intent];
  const asksBack = type === 'undo' || type === 'redo' || (type === 'answer' && intent.accept);
  if (asksBack && !allowsTakebacks(room, tableAt(room, tableNumberOf(room, sender)))) {
    if (tournament.settings.takebacks) refuse('illegal', 'finished-game-stands');
    refuse('illegal', 'tournament-takebacks-off');
  }
  if (type === 'hint' && !room.settings.hints) refuse('illegal', 'tournament-hints-off');
  if (forSeats.includes(type)) refuse('illegal', 'pairings-decide');
  if (!forLobby.includes(type) && type !== 'rematch' && type !== 'end-match') return [room, intent];

  if (!hasEnded(tournament)) refuse('illegal', 'tournament-under-way');
  requireHost(room, sender);
  if (type === 'end-match') return [room, { id, type: 'close-tournament' }];
  const closed = closeTournament(room);
  // The queue says who can be seated. Updating it drops the tournament's bots, whom another tournament may take.
  const lobby = type === 'start-tournament' ? closed : updateQueue(room, closed);
  return [lobby, type === 'rematch' ? { id, type: 'start' } : intent];
}
