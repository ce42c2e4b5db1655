import type { Dice } from '../../engine/definition.ts';
import { shuffled } from '../../engine/shuffled.ts';

const MOST_GROUPS = 6;

export const groupCount = (players: number) => Math.min(MOST_GROUPS, Math.floor(players / 2));

/** For two seats, how much they have shared a group. A round weighs more than all those before it. */
function familiarity(earlier: number[][][]) {
  const weights = new Map<string, number>();
  for (const [round, groups] of earlier.entries()) {
    for (const pair of groups.flatMap((group) => group.flatMap((one) => group.map((other) => `${one} ${other}`)))) {
      weights.set(pair, (weights.get(pair) ?? 0) + 2 ** round);
    }
  }
  return (one: number, other: number) => weights.get(`${one} ${other}`) ?? 0;
}

/** Deals at random, then swaps players for as long as that parts some who have met in the `earlier` rounds. */
export function dealGroups(seats: number[], earlier: number[][][], dice: Dice): number[][] {
  const count = groupCount(seats.length);
  const players = shuffled(seats, dice).map((seat, place) => ({ seat, group: place % count }));
  const met = familiarity(earlier);
  const seatsOf = (group: number) => players.flatMap((player) => (player.group === group ? player.seat : []));

  /** How much more `newcomer` has met the rest of a player's group than that player has. */
  const costOfReplacing = ({ seat, group }: (typeof players)[number], newcomer: number) =>
    seatsOf(group).reduce((sum, mate) => (mate === seat ? sum : sum + met(newcomer, mate) - met(seat, mate)), 0);

  for (let hasSwapped = earlier.length > 0; hasSwapped;) {
    hasSwapped = false;
    for (const [place, one] of players.entries()) {
      for (const other of players.slice(0, place)) {
        if (one.group === other.group) continue;
        if (costOfReplacing(one, other.seat) + costOfReplacing(other, one.seat) >= 0) continue;
        [one.group, other.group] = [other.group, one.group];
        hasSwapped = true;
      }
    }
  }
  const groups = Array.from({ length: count }, (_, group) => seatsOf(group).sort((one, other) => one - other));
  return shuffled(groups, dice);
}
