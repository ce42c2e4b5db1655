import blossom from 'edmonds-blossom';
import type { Dice } from '../engine/definition.ts';
import { breachesBetween, clashBetween, coloursIn, startsAgainst, type Colours } from './colours.ts';
import { rank } from './ranking.ts';
import { entrantOf, isUnplayed, sitsOut, type DraftPairing, type TournamentState } from './state.ts';

interface Contender {
  player: string;
  points: number;
  /** By opponent. */
  meetings: Map<string, number>;
  /** Byes and wins by forfeit. */
  freePoints: number;
  hasPlayed: boolean;
  colours: Colours;
}

/** One unit of each fault costs more than a whole round of those after it, and all sums stay exact in a double. */
const cost = { repeat: 2 ** 44, wrongBye: 2 ** 38, breach: 2 ** 31, higherBye: 2 ** 24, gap: 2 ** 7, clash: 1 };
/** Every weight is positive, so the heaviest matching leaves nobody out. */
const FAULTLESS = 2 ** 50;

function contenderOf(tournament: TournamentState, player: string, points: number): Contender {
  const own = tournament.games.filter(({ players }) => players.includes(player));
  const played = own.filter((game) => !isUnplayed(game));
  const meetings = new Map<string, number>();
  for (const { players } of own) for (const each of players) meetings.set(each, (meetings.get(each) ?? 0) + 1);
  return {
    player,
    points,
    meetings,
    freePoints: own.filter((game) => isUnplayed(game) && game.winners?.includes(player)).length,
    hasPlayed: played.length > 0,
    colours: coloursIn(tournament, player),
  };
}

function costOfPair(a: Contender, b: Contender): number {
  const repeats = a.meetings.get(b.player) ?? 0;
  const halfPoints = 2 * (a.points - b.points);
  return (
    repeats * cost.repeat +
    breachesBetween(a.colours, b.colours) * cost.breach +
    halfPoints ** 2 * cost.gap +
    clashBetween(a.colours, b.colours) * cost.clash
  );
}

/** A second free point is worse than one for a player who has yet to play. */
const costOfBye = ({ freePoints, hasPlayed }: Contender, playersBelow: number) =>
  (2 * freePoints + Number(!hasPlayed)) * cost.wrongBye + playersBelow * cost.higherBye;

const bySeat = (higher: Contender, lower: Contender) =>
  startsAgainst(higher.colours, lower.colours) ? [higher.player, lower.player] : [lower.player, higher.player];

/** The top half meets the bottom half in order, starting at every other table. The last seed has any bye. */
export function pairBySeed({ entrants }: TournamentState, dice: Dice): DraftPairing[] {
  const seeds = entrants.map(({ player }) => player);
  const top = seeds.splice(0, Math.floor(seeds.length / 2));
  const toss = dice(2);
  const pairs = top.map((seed, table) => {
    const pair = [seed, ...seeds.splice(0, 1)];
    return table % 2 === toss ? pair : pair.toReversed();
  });
  return [...pairs, seeds].map((players) => ({ players }));
}

/** The best of all pairings, with the leaders at the first table. The bye is one more vertex to be matched with. */
export function pairSwiss(tournament: TournamentState): DraftPairing[] {
  const field = rank(tournament)
    .filter(({ player }) => {
      const entrant = entrantOf(tournament, player);
      return !entrant?.left && !sitsOut(entrant, tournament.round);
    })
    .map(({ player, points }) => contenderOf(tournament, player, points));
  const { length } = field;

  const edges: Parameters<typeof blossom>[0] = [];
  for (const [place, one] of field.entries()) {
    field.slice(0, place).forEach((other, above) => edges.push([above, place, FAULTLESS - costOfPair(other, one)]));
    if (length % 2 === 1) edges.push([place, length, FAULTLESS - costOfBye(one, length - 1 - place)]);
  }

  const partners = blossom(edges);
  return field.flatMap((one, place) => {
    const partner = partners[place] ?? length;
    const other = field[partner];
    if (!other) return { players: [one.player] };
    return place < partner ? { players: bySeat(one, other) } : [];
  });
}
