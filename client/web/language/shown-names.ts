import { t } from '@lingui/core/macro';
import type { Bot } from '../../../shared/games/index.ts';
import type { Scoreboard } from '../../../shared/protocol/messages.ts';
import type { Room } from '../../../shared/protocol/room.ts';
import { botName } from '../../../shared/protocol/seats.ts';

/** What `botName` makes, and the number of a second of its kind. Scores keep only this, and no person may take it. */
const BOT_NAME = /^(\w+)(?: (\d+))? bot( \d+)?$/;

/** A player's name in the page's language: a bot's is translated, and a person's stays as it is. */
function shownName(name: string): string {
  const [, kind, depth = '', number = ''] = BOT_NAME.exec(name) ?? [];
  if (!kind) return name;
  const translated = new Map([
    ['duckling', t`Duckling bot`],
    ['kitten', t`Kitten bot`],
    ['fox', t`Fox bot`],
    ['owl', t`Owl bot`],
    ['rookie', t`Rookie bot`],
    ['thinker', t`Thinker bot`],
    ['mastermind', t`Mastermind bot`],
    ['perfect', t`Perfect bot`],
    ['random', t`Random bot`],
    ['minimax', depth && t`Minimax ${depth} bot`],
  ]).get(kind.toLowerCase());
  return translated ? translated + number : name;
}

export const shownBotName = (bot: Bot) => shownName(botName(bot));

export const withShownName = <Named extends { name: string }>(each: Named): Named => ({
  ...each,
  name: shownName(each.name),
});

export const showRoomNames = (room: Room): Room => ({
  ...room,
  players: room.players.map((player) => (player.bot ? withShownName(player) : player)),
  members: room.members.map((member) =>
    member.tv ? { ...member, name: member.name.replace(/^TV(?= \d+$|$)/, t`TV`) } : member,
  ),
});

export const showScoreNames = ({ standings, results, more }: Scoreboard): Scoreboard => ({
  more,
  standings: standings.map(withShownName),
  results: results.map((result) => ({ ...result, players: result.players.map(shownName) })),
});
