import type { Chat } from '../../../shared/protocol/messages.ts';
import { reactions } from '../../../shared/protocol/reactions.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { addToChat } from '../model/chat.ts';
import type { RoomState } from '../model/state.ts';
import type { Handlers } from './handler.ts';

function say(room: RoomState, member: string, words: Pick<Chat, 'text' | 'reaction'>): RoomState {
  if (!room.settings.chat) refuse('illegal', 'chat-off');
  return addToChat(room, member, words);
}

export const chatting: Handlers<'chat' | 'react'> = {
  chat: (room, sender, { text }) => say(room, sender, { text }),
  react: (room, sender, { reaction }) => say(room, sender, { text: reactions[reaction], reaction }),
};
