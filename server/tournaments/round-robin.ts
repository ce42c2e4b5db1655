import type { DraftPairing, TournamentState } from './state.ts';

/**
 * The circle method: in round r, places a and b meet when a + b = r, modulo an odd number of places. The one left
 * over meets the last player, or rests if there is none. Of two places, the one that is an odd number of steps behind
 * the other starts, which is true for each against exactly half of the others.
 */
export function pairRoundRobin({ entrants, round }: TournamentState): DraftPairing[] {
  const places = entrants.length % 2 === 0 ? entrants.length - 1 : entrants.length;
  const pairs: number[][] = [];
  for (let a = 0; a < places; a++) {
    const b = (round - a + places) % places;
    if (a < b) pairs.push((b - a) % 2 === 1 ? [a, b] : [b, a]);
    if (a === b && places < entrants.length) pairs.push(a % 2 === 0 ? [a, places] : [places, a]);
  }
  return pairs.map((pair) => ({
    players: pair
      .flatMap((place) => entrants[place] ?? [])
      .filter(({ left }) => !left)
      .map(({ player }) => player),
  }));
}
