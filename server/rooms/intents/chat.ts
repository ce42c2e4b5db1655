import { ROOM_CHANNEL } from '../../../shared/protocol/channels.ts';
import type { Chat } from '../../../shared/protocol/messages.ts';
import { reactions } from '../../../shared/protocol/reactions.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { channelsOf } from '../../engine/match/channels.ts';
import { addToChat } from '../model/chat.ts';
import { addToChannel } from '../model/private-chat.ts';
import { seatsHeld } from '../model/seats.ts';
import type { RoomState } from '../model/state.ts';
import type { Handlers } from './handler.ts';

/** The sender's seat in a running match whose game says who may talk to whom. */
function placeOf(room: RoomState, sender: string) {
  for (const table of room.tables) {
    const { match } = table;
    const [seat] = seatsHeld(room, table, sender);
    if (match?.facts.channels && seat !== undefined) return { table, match, names: channelsOf(match.facts, seat) };
  }
  return undefined;
}

function say(room: RoomState, sender: string, words: Pick<Chat, 'text' | 'reaction'>, channel = ROOM_CHANNEL) {
  if (!room.settings.chat) refuse('illegal', 'chat-off');
  const place = placeOf(room, sender);
  if (channel === ROOM_CHANNEL) {
    if (place && !place.names?.includes(channel)) refuse('forbidden', 'not-to-the-room');
    return addToChat(room, sender, words);
  }
  // One refusal for a channel that is not there and for one of others, since that a channel exists may be a secret.
  if (!place?.names?.includes(channel)) refuse('forbidden', 'not-in-channel');
  const { table, match } = place;
  const to = (match.facts.channels?.[channel] ?? []).flatMap((seat) => table.seats[seat]?.player ?? []);
  return addToChannel(room, sender, { ...words, channel }, { match: match.number, to });
}

export const chatting: Handlers<'chat' | 'react'> = {
  chat: (room, sender, { text, channel }) => say(room, sender, { text }, channel),
  react: (room, sender, { reaction }) => say(room, sender, { text: reactions[reaction], reaction }),
};
