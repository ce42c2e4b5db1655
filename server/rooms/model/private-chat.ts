// Chat in a game's channels. It lasts as long as its match is on a table, and never enters the history.
import { limits } from '../../../shared/limits.ts';
import type { Chat } from '../../../shared/protocol/messages.ts';
import { lastChatNumber } from './chat.ts';
import { requireMember } from './members.ts';
import { memberOf } from './players.ts';
import type { PrivateMessage, RoomState } from './state.ts';

const stillKept = ({ privateChat, tables }: RoomState) =>
  privateChat.filter((message) => tables.some(({ match }) => match?.number === message.match));

/** Each channel keeps its own last messages, or a busy one would show by pushing out another's. */
export function addToChannel(
  room: RoomState,
  member: string,
  words: Pick<Chat, 'text' | 'channel'>,
  { match, to }: Pick<PrivateMessage, 'match' | 'to'>,
): RoomState {
  const chat = { n: room.seq + 1, member, name: requireMember(room, member).name, ...words };
  const messages = [...stillKept(room), { chat, match, to, follows: lastChatNumber(room) }];
  const oldest = messages
    .filter((message) => message.match === match && message.chat.channel === chat.channel)
    .at(-1 - limits.chatHistory);
  return { ...room, privateChat: messages.filter((message) => message !== oldest) };
}

export function withoutReader(room: RoomState, player: string): RoomState {
  if (!room.privateChat.some(({ to }) => to.includes(player))) return room;
  const privateChat = room.privateChat.map((message) => ({ ...message, to: message.to.filter((id) => id !== player) }));
  return { ...room, privateChat };
}

export const mayRead = (room: RoomState, member: string, { to }: PrivateMessage) =>
  to.some((player) => memberOf(room, player) === member);

/** All the chat that a member may read, oldest first. */
export function chatFor(room: RoomState, member: string): Chat[] {
  const toAll = room.chat.map((chat) => ({ chat, follows: chat.n }));
  const toSome = stillKept(room).filter((message) => mayRead(room, member, message));
  return [...toAll, ...toSome].sort((one, other) => one.follows - other.follows).map(({ chat }) => chat);
}
