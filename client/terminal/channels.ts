import { channelsIn, ROOM_CHANNEL } from '../../shared/protocol/channels.ts';
import { complain } from '../../shared/protocol/errors.ts';
import type { IntentBody } from '../../shared/protocol/intents.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { listOf } from './wording.ts';

export const privateChannels = (room: Room) => channelsIn(room).filter((name) => name !== ROOM_CHANNEL);

/** With several channels, what is typed starts with the name of one and a colon. */
export function whisper(room: Room, typed: string): IntentBody {
  const names = privateChannels(room);
  const named = names.find((name) => typed.toLowerCase().startsWith(`${name.toLowerCase()}:`));
  if (named !== undefined) return { type: 'chat', channel: named, text: typed.slice(named.length + 1) };
  if (names.length === 1) return { type: 'chat', channel: names[0], text: typed };
  if (names.length === 0) return complain('forbidden', 'You are in no private chat just now.');
  return complain(
    'invalid',
    `Type ${listOf(
      names.map((name) => `whisper ${name}: TEXT`),
      'or',
    )}.`,
  );
}

export function channelNews(before: Room | undefined, room: Room): string[] {
  const known = before ? privateChannels(before) : [];
  return privateChannels(room)
    .filter((name) => !known.includes(name))
    .map((name) => `You are in the private chat "${name}". Type whisper TEXT to write to it.`);
}
