import { isDeepStrictEqual } from 'node:util';
import { limits } from '../../../shared/limits.ts';
import type { Chat, Notice } from '../../../shared/protocol/messages.ts';
import { findMember, requireMember } from './members.ts';
import type { RoomState } from './state.ts';

export const lastChatNumber = ({ chat }: RoomState) => chat.at(-1)?.n ?? 0;

export function addToChat(room: RoomState, member: string, words: Omit<Chat, 'n' | 'member' | 'name'>): RoomState {
  const entry = { n: lastChatNumber(room) + 1, member, name: requireMember(room, member).name, ...words };
  return { ...room, chat: [...room.chat, entry].slice(-limits.chatHistory) };
}

/** Keeps a name in any script from reordering the sentence round it. */
const isolate = (name: string) => `\u2068${name}\u2069`;

function wordsFor(notice: Notice): string {
  switch (notice.type) {
    case 'pass-made':
      return `A link was made for another device to carry on as ${isolate(notice.for)}.`;
    case 'secrets-shown':
      return `${isolate(notice.to)} now has the seat of ${isolate(notice.of)}, and sees its secrets.`;
    case 'player-moved':
      return `${isolate(notice.player)} now plays on a new device.`;
    case 'player-returned':
      return `${isolate(notice.player)} is back on an earlier device.`;
    case 'game-fault':
      return `This game has a fault in ${notice.method}(). The server's log has the details for its author.`;
  }
}

/** Tells the room what `member` has done, even if chat is off. */
export const announce = (room: RoomState, member: string, notice: Notice) =>
  addToChat(room, member, { text: wordsFor(notice), notice });

/** Once, however often the same move is tried again. */
export function announceFault(room: RoomState, method: string): RoomState {
  const notice = { type: 'game-fault', method } as const;
  const isTold = isDeepStrictEqual(room.chat.at(-1)?.notice, notice);
  return isTold || !findMember(room, room.host) ? room : announce(room, room.host, notice);
}
