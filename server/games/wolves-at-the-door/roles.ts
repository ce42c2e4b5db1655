import type { Role } from '../../../shared/games/wolves-at-the-door/schemas.ts';
import type { Dice } from '../../engine/definition.ts';
import { shuffled } from '../../engine/shuffled.ts';

/** The numbers of players from which there is one more wolf. */
const MORE_WOLVES_FROM = [7, 12, 18];
const HEALER_FROM = 7;

export function roleCounts(seats: number): Record<Role, number> {
  const wolf = 1 + MORE_WOLVES_FROM.filter((least) => seats >= least).length;
  const healer = seats >= HEALER_FROM ? 1 : 0;
  return { wolf, seer: 1, healer, villager: seats - wolf - 1 - healer };
}

export function dealRoles(seats: number, dice: Dice): Role[] {
  const counts = Object.entries(roleCounts(seats)) as [Role, number][];
  const pack = counts.flatMap(([role, count]) => Array.from({ length: count }, () => role));
  return shuffled(pack, dice);
}
