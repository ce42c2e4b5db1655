import type { Bot } from '../../../shared/games/index.ts';
import { wordedFault } from '../../../shared/protocol/parse.ts';
import type { SavedPlayer } from '../../../shared/protocol/routes.ts';
import { because, reasonIn } from '../../../shared/text/refuse.ts';
import { nameSchema } from '../../../shared/text/names.ts';
import type { InstalledGame } from '../game.ts';
import type { SaveLine } from '../definition.ts';
import { quote, refuseLine } from './save-format.ts';

/** A bot is marked before the colon, so that no name can be mistaken for one. */
const PLAYER_KEY = /^player ?(\d+)( ?\(? ?bot ?\)?)?$/;

export const isPlayerLine = (line: SaveLine) => PLAYER_KEY.test(line.key);

function writeBot({ kind, ...settings }: Bot): string {
  const pairs = Object.entries(settings).map(([name, value]) => `${name} ${String(value)}`);
  return (kind in settings ? pairs : [kind, ...pairs]).join(', ');
}

export function writePlayers(players: SavedPlayer[]): string[] {
  return players.map((player, seat) =>
    'bot' in player
      ? `Player ${seat + 1} (bot): ${writeBot(player.bot)}`
      : `Player ${seat + 1}: ${player.name.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')}`,
  );
}

function readBot(line: SaveLine, game: InstalledGame): Bot {
  const words = line.value.toLowerCase().match(/[a-z]+|[^a-z ,;:=()]+/g) ?? [];
  const fields = new Map<string, unknown>([['kind', words[0]]]);
  // In "level 3" the kind is also the name of its setting.
  for (let at = words.length % 2; at < words.length; at += 2) {
    const [name = '', value = ''] = words.slice(at, at + 2);
    if (fields.has(name)) refuseLine(line, 'bot-setting-twice', { text: quote(name) });
    fields.set(name, /^-?\d+$/.test(value) ? Number(value) : value);
  }
  const bot = Object.fromEntries(fields);
  const parsed = game.schemas.bot.safeParse(bot);
  if (parsed.success && Object.keys(parsed.data).length === fields.size) return parsed.data;
  const fault = wordedFault(game.schemas.bot, bot);
  const detail = fault ? ` ${fault.message}` : '';
  const unknown = because('no-such-bot', { game, text: quote(line.value) });
  return refuseLine(line, { ...unknown, message: unknown.message + detail });
}

function readName(line: SaveLine): string {
  const parsed = nameSchema.safeParse(line.value);
  return parsed.success ? parsed.data : refuseLine(line, reasonIn(parsed.error));
}

/** By seat. `lines` are the file's player lines, in any order. */
export function readPlayers(lines: SaveLine[], game: InstalledGame): SavedPlayer[] {
  const { min: minSeats, max: maxSeats } = game.seats;
  const numbered = lines
    .map((line) => {
      const [, digits, bot] = PLAYER_KEY.exec(line.key) ?? [];
      return { line, number: Number(digits), isBot: bot !== undefined };
    })
    .sort((a, b) => a.number - b.number);
  return numbered.map(({ line, number, isBot }, seat) => {
    if (number < 1 || number > maxSeats) refuseLine(line, 'player-out-of-range', { game, most: maxSeats });
    if (number <= seat) refuseLine(line, 'player-twice', { player: number });
    if (number > seat + 1) refuseLine(line, 'player-skipped', { player: number, missing: seat + 1 });
    if (numbered.length < minSeats) refuseLine(line, 'too-few-players', { game, least: minSeats });
    return isBot ? { bot: readBot(line, game) } : { name: readName(line) };
  });
}
