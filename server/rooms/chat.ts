import { refuse } from '../../shared/errors.ts';
import { limits } from '../../shared/limits.ts';
import type { Chat } from '../../shared/messages.ts';
import { reactions } from '../../shared/reactions.ts';
import { requireMember, type Handlers, type RoomState } from './state.ts';

function say(room: RoomState, member: string, words: Pick<Chat, 'text' | 'reaction'>): RoomState {
  if (!room.settings.chat) refuse('illegal', 'The host has turned chat off.');
  const entry = { n: (room.chat.at(-1)?.n ?? 0) + 1, member, name: requireMember(room, member).name, ...words };
  return { ...room, chat: [...room.chat, entry].slice(-limits.chatHistory) };
}

export const chatting: Handlers<'chat' | 'react'> = {
  chat: (room, sender, { text }) => say(room, sender, { text }),
  react: (room, sender, { reaction }) => say(room, sender, { text: reactions[reaction], reaction }),
};
