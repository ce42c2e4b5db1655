import { z } from 'zod';
import { ofBuiltInGames } from '../../../shared/games/index.ts';
import { searchLevelNames } from '../../../shared/games/search-bot.ts';
import { levelNames } from '../../../shared/protocol/seats.ts';
import { distinctName, skeleton, withSuffix } from '../../../shared/text/names.ts';
import { pastNamesake } from './past.ts';
import type { RoomState } from './state.ts';

function kindsIn(schema: unknown): unknown[] {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(kindsIn);
  if (schema instanceof z.ZodObject) return kindsIn(schema.shape.kind);
  if (schema instanceof z.ZodLiteral) return [...schema.values];
  return schema instanceof z.ZodEnum ? schema.options : [];
}

/** The skeleton of whatever `seatName` can call a bot. */
const BOT_NAME = new RegExp(
  `^(${[...levelNames, ...searchLevelNames, ...kindsIn(ofBuiltInGames('bot'))].join('|')})\\d*bot\\d*$`,
  'i',
);

/** A bot's name is never given to a person, whether or not that bot is here yet. */
export function unusedName(room: RoomState, name: string, except?: string): string {
  const namesake = pastNamesake(room, name);
  const taken = [...room.members.filter(({ tv }) => tv), ...room.players, ...(namesake ? [namesake] : [])].flatMap(
    (each) => (each.id === except ? [] : [each.name]),
  );
  return distinctName(BOT_NAME.test(skeleton(name)) ? withSuffix(name, ' (guest)') : name, taken);
}
