import { limits } from '../../../shared/limits.ts';
import type { Chat, Notice } from '../../../shared/protocol/messages.ts';
import { requireMember } from './members.ts';
import type { RoomState } from './state.ts';

export function addToChat(room: RoomState, member: string, words: Omit<Chat, 'n' | 'member' | 'name'>): RoomState {
  const entry = { n: (room.chat.at(-1)?.n ?? 0) + 1, member, name: requireMember(room, member).name, ...words };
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
  }
}

/** Tells the room what `member` has done, even if chat is off. */
export const announce = (room: RoomState, member: string, notice: Notice) =>
  addToChat(room, member, { text: wordsFor(notice), notice });
