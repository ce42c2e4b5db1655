import { ROOM_CHANNEL } from '../../../shared/protocol/channels.ts';
import type { Facts } from '../position.ts';

/** The names of the channels that a seat may write to. Nothing if the game has no say in it. */
export function channelsOf({ channels }: Facts, seat: number): string[] | undefined {
  if (!channels) return undefined;
  const seatsByName = Object.entries({ [ROOM_CHANNEL]: [seat], ...channels });
  return seatsByName.filter(([, seats]) => seats.includes(seat)).map(([name]) => name);
}
