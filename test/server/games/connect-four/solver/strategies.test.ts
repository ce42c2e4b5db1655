import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assets } from '../../../../../server/assets.ts';
import { chooseColumn, scoreColumns, sensibleColumn } from '../../../../../server/games/connect-four/strategy/index.ts';
import { Minimax } from '../../../../../server/games/connect-four/strategy/minimax.ts';
import type { OwnBot } from '../../../../../shared/games/index.ts';
import { duel, playerFor } from './duel.ts';
import { bestOf, exhaustiveScores, quietGame } from './exhaustive.ts';

const perfect = { kind: 'perfect' } as const;
const level = (level: number) => ({ kind: 'level', level }) as const;
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const choose = (moves: string, bot: OwnBot<'connect-four'>, entropy = 0) => playerFor(bot, entropy)(moves);
const games = (min: number, max: number) =>
  fc.tuple(fc.noBias(fc.nat()), fc.noBias(fc.integer({ min, max }))).map(([seed, plies]) => quietGame(seed, plies));

describe('every bot', () => {
  const bots: OwnBot<'connect-four'>[] = [
    { kind: 'random', seed: 1 },
    { kind: 'minimax', depth: 12 },
    ...[1, 2, 3, 4].map(level),
    perfect,
  ];

  test.each(bots)('%j plays only open columns, and refuses a full board', (bot) => {
    const property = fc.property(games(32, 41), fc.nat(), (moves, entropy) => {
      expect(exhaustiveScores(moves)[choose(moves, bot, entropy) - 1]).toBeTypeOf('number');
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
    expect(() => choose(quietGame(1, 42), bot)).toThrow('The board is full');
  });
});

describe('the random bot', () => {
  const game = (seed: number, entropy: number) => {
    const player = playerFor({ kind: 'random', seed }, entropy);
    return duel([player, player]).moves;
  };

  test('plays a game that depends on its seed alone, in this and every later version', () => {
    expect(game(7, 1)).toBe('55315477432132613461');
    expect(game(7, 2)).toBe(game(7, 1));
  });

  test('plays other games with other seeds, negative and huge ones too', () => {
    const seeds = [0, 1, -1, 2 ** 32, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER];
    expect(new Set(seeds.map((seed) => game(seed, 0))).size).toBe(seeds.length);
  });

  test('favours no column', () => {
    const counts = Array<number>(7).fill(0);
    for (const seed of seeds(7000)) counts[choose('44', { kind: 'random', seed }) - 1]++;
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });
});

describe('minimax', () => {
  const plain = { alphaBeta: false, cache: false };

  test('chooses the same column with the same value with or without pruning and the cache', () => {
    const property = fc.property(games(0, 40), fc.integer({ min: 1, max: 6 }), (moves, depth) => {
      const expected = new Minimax(moves, depth, plain).best();
      for (const tuning of [{ alphaBeta: false }, { cache: false }, {}]) {
        expect(new Minimax(moves, depth, tuning).best()).toEqual(expected);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('visits at most 1 % of the positions of a plain search at depth 8', () => {
    const [none, cache, pruning, both] = [plain, { alphaBeta: false }, { cache: false }, {}].map((tuning) =>
      chooseColumn('', { kind: 'minimax', depth: 8 }, { assets, entropy: 0, ...tuning }),
    );
    expect(both.column).toBe(none.column);
    expect(both.visited).toBeLessThan(Number(none.visited) / 100);
    expect(both.visited).toBeLessThan(Math.min(Number(cache.visited), Number(pruning.visited)));
    expect(cache.visited).toBeLessThan(Number(none.visited));
  });

  test.each([1, 2, 5, 12])('takes a win at once at depth %i, rather than block', (depth) => {
    expect(choose('171717', { kind: 'minimax', depth })).toBe(1);
  });

  test('takes the quickest win and the longest loss wherever it can see to the end', () => {
    const property = fc.property(games(30, 41), (moves) => {
      const scores = exhaustiveScores(moves);
      expect(scores[choose(moves, { kind: 'minimax', depth: 12 }) - 1]).toBe(bestOf(scores));
    });
    fc.assert(property, { seed: 2, numRuns: 100 });
  });
});

describe('the levels', () => {
  test.each([2, 3, 4])('level %i wins most games against the one below', (rank) => {
    const wins = seeds(12).filter((seed) => {
      const [stronger, weaker] = [playerFor(level(rank), seed), playerFor(level(rank - 1), seed)];
      return duel(seed % 2 ? [weaker, stronger] : [stronger, weaker]).winner === seed % 2;
    });
    expect(wins.length).toBeGreaterThan(6);
  });

  test.each([1, 2, 3, 4])('level %i does not repeat its game against the same opponent', (rank) => {
    const opponent = playerFor({ kind: 'minimax', depth: 4 }, 0);
    const played = seeds(8).map((seed) => duel([playerFor(level(rank), seed), opponent]).moves);
    expect(new Set(played).size).toBeGreaterThan(5);
  });

  test('the lowest loses most games to a child who only ever piles pieces up', () => {
    const pile = (moves: string) => [1, 7, 2, 6, 3, 5, 4].find((column) => moves.split(`${column}`).length <= 6) ?? 0;
    const wins = seeds(100).filter((seed) => duel([pile, playerFor(level(1), seed)]).winner === 0);
    expect(wins.length).toBeGreaterThan(50);
  });

  test('the move for someone out of time takes a win and blocks a loss', () => {
    for (const seed of seeds(20)) {
      expect(sensibleColumn('171717', seed)).toBe(1);
      expect(sensibleColumn('17171', seed)).toBe(1);
    }
  });
});

describe('the perfect player', () => {
  test('plays a column with the best exact score', () => {
    const property = fc.property(games(13, 41), fc.nat(), (moves, entropy) => {
      const scores = scoreColumns(moves, assets, { book: false });
      expect(scores[choose(moves, perfect, entropy) - 1]).toBe(bestOf(scores));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('varies among equally good columns', () => {
    const property = fc.property(games(31, 37), (moves) => {
      const scores = exhaustiveScores(moves);
      const best = [1, 2, 3, 4, 5, 6, 7].filter((column) => scores[column - 1] === bestOf(scores));
      expect(new Set(seeds(60).map((seed) => choose(moves, perfect, seed)))).toEqual(new Set(best));
    });
    fc.assert(property, { seed: 2, numRuns: 30 });
  });
});
