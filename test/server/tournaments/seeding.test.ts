import { expect, test } from 'vitest';
import { seededDice } from '../../../server/chance.ts';
import { shuffled } from '../../../server/engine/shuffled.ts';
import { begin, isOver, nextRound } from '../../../server/tournaments/rounds.ts';
import { isBye, isOpen, type TournamentState } from '../../../server/tournaments/state.ts';
import { formats, type Format } from '../../../shared/protocol/tournament-formats.ts';
import { decide, duel, entrants, latestRound, range } from './events.ts';

function seeded(format: Format, ratings: (number | undefined)[], seed = 0) {
  const rated = entrants(ratings.length).map((entrant, at) => ({ ...entrant, rating: ratings[at] }));
  return begin({ format, entrants: rated, game: duel }, seededDice(seed));
}

/** Player n is seed n. */
const falling = (count: number) => range(1, count).map((seed) => 2000 - seed);
const seedOf = (player: string) => Number(player.slice(1));
const seedsAt = ({ players }: { players: string[] }) => players.map(seedOf).sort((a, b) => a - b);

function favouritesWin(tournament: TournamentState): TournamentState {
  const index = tournament.games.findIndex(isOpen);
  const [first, second] = tournament.games[index]?.players.map(seedOf) ?? [];
  return index < 0 ? tournament : favouritesWin(decide(tournament, index, Number(second < first)));
}

test('a seeded knockout gives its byes to the best, and keeps them apart for as long as it can', () => {
  for (const count of range(2, 64)) {
    let tournament = seeded('knockout', falling(count), count);
    const byes = tournament.games.filter(isBye).flatMap(seedsAt);
    expect(byes.sort((a, b) => a - b)).toEqual(range(1, 2 ** tournament.rounds - count));
    while (!isOver((tournament = favouritesWin(tournament)))) {
      tournament = nextRound(tournament);
      const left = 2 ** (tournament.rounds - tournament.round + 1);
      expect(
        latestRound(tournament)
          .map(seedsAt)
          .map(([a, b]) => a + b),
      ).toEqual(Array(left / 2).fill(left + 1));
    }
  }
});

test('a seeded Swiss opens with the top half against the bottom half, and the last seed on the bye', () => {
  expect(seeded('swiss', falling(7)).games.map(seedsAt)).toEqual([[1, 4], [2, 5], [3, 6], [7]]);
  const starters = range(1, 20).map((seed) => seeded('swiss', falling(8), seed).games.map(({ players }) => players[0]));
  expect(new Set(starters.map(String))).toEqual(new Set(['p1,p6,p3,p8', 'p5,p2,p7,p4']));
});

test('in a seeded knockout the top seed starts as often as not, and whoever has started less goes first', () => {
  const starts = range(1, 40).map((seed) => {
    let tournament = seeded('knockout', falling(8), seed);
    while (!isOver((tournament = favouritesWin(tournament)))) tournament = nextRound(tournament);
    const { games } = tournament;
    const startsBefore = (index: number, player?: string) =>
      games.slice(0, index).filter(({ players }) => players[0] === player).length;
    for (const [index, { players }] of games.entries()) {
      expect(startsBefore(index, players[0])).toBeLessThanOrEqual(startsBefore(index, players[1]));
    }
    return games.filter(({ players }) => players.includes('p1')).map(({ players }) => Number(players[0] === 'p1'));
  });
  expect(new Set(starts.map((each) => each.join('')))).toEqual(new Set(['101', '010']));
});

test('the dice settle equal ratings, and the order of the unrated, who come last', () => {
  const draws = range(1, 40).map((seed) => seeded('knockout', [undefined, 0, 1500, undefined, 1500], seed));
  const orders = draws.map((draw) => draw.entrants.map(({ player }) => seedOf(player)).join(''));
  expect(new Set(orders)).toEqual(new Set(['35214', '35241', '53214', '53241']));
});

test('without ratings, and in the formats that are not seeded, the dice alone make the draw', () => {
  const drawn = shuffled(entrants(9), seededDice(0));
  for (const format of formats) expect(seeded(format, Array(9).fill(undefined)).entrants).toEqual(drawn);
  for (const format of ['round-robin', 'split'] as const) expect(seeded(format, falling(9)).entrants).toEqual(drawn);
});
