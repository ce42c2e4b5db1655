import type { Bot } from './games/index.ts';
import type { Room, Seat } from './room.ts';

/** The four levels below the perfect bot, weakest first. */
export const levelNames = ['Duckling', 'Kitten', 'Fox', 'Owl'] as const;

export function botName(bot: Bot): string {
  if ('level' in bot) return `${levelNames[bot.level - 1] ?? `Level ${bot.level}`} bot`;
  const kind = bot.kind.charAt(0).toUpperCase() + bot.kind.slice(1);
  return 'depth' in bot ? `${kind} ${bot.depth} bot` : `${kind} bot`;
}

interface Seated {
  seats: Seat[];
  members: { id: string; name: string }[];
}

/** What to call the player in a seat. Bots of one kind are numbered. */
export function seatName({ seats, members }: Seated, number: number): string {
  const seat = seats[number];
  if (!seat) return 'Nobody';
  if ('member' in seat) return seat.name ?? members.find(({ id }) => id === seat.member)?.name ?? 'Someone';
  const name = botName(seat.bot);
  const twins = seats.filter((other) => 'bot' in other && botName(other.bot) === name);
  return twins.length > 1 ? `${name} ${twins.indexOf(seat) + 1}` : name;
}

/** The member who plays a seat; nobody for a bot's. */
export function holderOf(seat: Seat | undefined): string | undefined {
  return seat && 'member' in seat && !seat.left ? seat.member : undefined;
}

export function seatsOf(seats: Seat[], member: string): number[] {
  return seats.flatMap((seat, number) => (holderOf(seat) === member ? [number] : []));
}

/** Whether someone is here who could play and has no seat. */
export function hasWatchers({ members, seats }: Room): boolean {
  return members.some(({ id, online, tv }) => online && !tv && seatsOf(seats, id).length === 0);
}

/** Hints need no permission where they cannot be used against another person. */
export function hintsAllowed({ seats, settings }: { seats: Seat[]; settings: { hints: boolean } }): boolean {
  return settings.hints || seats.filter((seat) => holderOf(seat) !== undefined).length < 2;
}
