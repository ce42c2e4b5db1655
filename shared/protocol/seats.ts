import type { PluginId } from '../games/catalogue.ts';
import type { Bot } from '../games/index.ts';
import type { PluginInfo } from '../games/plugin.ts';
import { isSearchBot, searchLevelNames, type SearchBot } from '../games/search-bot.ts';
import type { Player, Room, Seat } from './room.ts';

/** The four levels below the perfect bot, weakest first. */
export const levelNames = ['Duckling', 'Kitten', 'Fox', 'Owl'] as const;

export function botName(bot: Bot): string {
  if (isSearchBot(bot)) return `${searchLevelNames[bot.level - 1]} bot`;
  if ('level' in bot) return `${levelNames[bot.level - 1] ?? `Level ${bot.level}`} bot`;
  const kind = bot.kind.charAt(0).toUpperCase() + bot.kind.slice(1);
  return 'depth' in bot ? `${kind} ${bot.depth} bot` : `${kind} bot`;
}

/** A plug-in's bots all take a seed. */
export const pluginBot = (kind: string) => ({ kind, seed: Math.floor(Math.random() * 1_000_000) });

/** A plug-in's bots in the order that they are offered, with the search bot once for each level. */
export function pluginBots({ bots, searchLevels }: PluginInfo): Bot<PluginId>[] {
  const levels = searchLevelNames.map((_, less): SearchBot => ({ kind: 'search', level: less + 1 }));
  return bots.flatMap<Bot<PluginId>>((kind) => (kind === 'search' && searchLevels ? levels : pluginBot(kind)));
}

export function playerName({ players }: Pick<Room, 'players'>, id: string | undefined): string {
  return players.find((player) => player.id === id)?.name ?? 'Nobody';
}

/** Someone who was added on their member's device, and is not that member's own self. */
export const isGuest = ({ guestOf, member }: Pick<Player, 'guestOf' | 'member'>) =>
  guestOf !== undefined && guestOf === member;

/** A TV has none, nor has a device whose player has moved to another. */
export const ownPlayer = ({ players }: Pick<Room, 'players'>, member: string) =>
  players.find((player) => player.member === member && !player.left && !isGuest(player));

/** Whether a rematch passes a player over. With Winner stays on, giving up a seat is only joining the queue. */
export const isSittingOut = ({ settings }: Pick<Room, 'settings'>, { sitsOut, stoodUp }: Player) =>
  !!sitsOut || (!!stoodUp && !settings.winnerStays);

/** The people with a seat whose devices are offline. */
export const offlineInSeats = ({ seats, players, members }: Room) =>
  seats.flatMap((seat) =>
    members.some(({ id, online }) => id === holderOf(seat) && !online)
      ? players.filter(({ id }) => id === seat.player)
      : [],
  );

export const seatName = (room: Pick<Room, 'seats' | 'players'>, number: number) =>
  playerName(room, room.seats[number]?.player);

/** The member who plays a seat; nobody for a bot's. */
export function holderOf(seat: Seat | undefined): string | undefined {
  return seat && 'member' in seat && !seat.left ? seat.member : undefined;
}

export function seatsOf(seats: Seat[], member: string): number[] {
  return seats.flatMap((seat, number) => (holderOf(seat) === member ? [number] : []));
}

/** Whether someone is here who could play and has no seat. */
export function hasWatchers({ members, players, queue }: Room): boolean {
  return players.some(
    ({ id, member }) => queue.includes(id) && members.some((each) => each.id === member && each.online),
  );
}

/** Hints need no permission where they cannot be used against another person. */
export function hintsAllowed({ seats, settings }: { seats: Seat[]; settings: { hints: boolean } }): boolean {
  return settings.hints || seats.filter((seat) => holderOf(seat) !== undefined).length < 2;
}
