import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../server/chance.ts';
import { discardable, without } from '../../../../server/games/tea-party/hand.ts';
import teaParty from '../../../../server/games/tea-party/index.ts';
import { odds } from '../../../../server/games/tea-party/odds.ts';
import { bestDiscard, expectedSpins, solve, unfinishedChances } from '../../../../server/games/tea-party/solution.ts';
import type { State } from '../../../../server/games/tea-party/state.ts';
import { refusalOf } from '../../match/matches.ts';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const atRandom = solve((spins) => sum(spins) / spins.length);
const table = (hands: number[][], more?: Partial<State>): State => ({
  hands,
  turn: 0,
  discarding: false,
  out: [],
  ...more,
});
const chances = (state: State) => odds(state).seats.map(({ winChance }) => winChance);
const near = (values: number[], digits: number) => values.map((value): unknown => expect.closeTo(value, digits));

describe("Tea Party's solution", () => {
  it('covers the 72 hands that play can reach', () => {
    expect(atRandom.size).toBe(72);
  });

  it('needs 35.238844 spins with the best discards, and 35.981086 with random ones', () => {
    expect(expectedSpins([])).toBeCloseTo(35.238844, 6);
    expect(atRandom.get('')?.spins).toBeCloseTo(35.981086, 6);
  });

  it('has chances of being unfinished that give the same mean, and a standard deviation of 19.26', () => {
    const curve = unfinishedChances([]);
    const meanSquare = sum(curve.map((chance, spins) => (2 * spins + 1) * chance));
    expect(sum(curve)).toBeCloseTo(35.238844, 6);
    expect(Math.sqrt(meanSquare - sum(curve) ** 2)).toBeCloseTo(19.26, 2);
  });

  it('gives up the napkin, leaving 29.81 spins, and not the plate, leaving 34.38', () => {
    expect([expectedSpins([0]), expectedSpins([1])]).toEqual(near([29.81, 34.38], 2));
    expect(bestDiscard([0, 1])).toBe(1);
  });

  it('has no better discard than its own in any hand', () => {
    for (const { hand } of [...atRandom.values()].filter(({ hand }) => hand.length > 0)) {
      const fewest = Math.min(...discardable(hand).map((item) => expectedSpins(without(hand, item))));
      expect(discardable(hand)).toContain(bestDiscard(hand));
      expect(expectedSpins(without(hand, bestDiscard(hand)))).toBeCloseTo(fewest, 8);
    }
  });
});

describe("Tea Party's odds", () => {
  it.each([
    [[1]],
    [[0.509465, 0.490535]],
    [[0.344586, 0.333189, 0.322224]],
    [[0.261547, 0.253666, 0.246062, 0.238725]],
  ])('are %j by seat at the start', (expected) => {
    expect(chances(table(expected.map(() => [])))).toEqual(near(expected, 6));
  });

  it('go round with the turn, and give a resigned seat nothing', () => {
    expect(chances(table([[], [0, 1, 2], []], { turn: 2, out: [1] }))).toEqual(near([0.490535, 0, 0.509465], 6));
  });

  it('count a discard that is due as made', () => {
    expect(odds(table([[0, 1], [2]], { discarding: true }))).toEqual(odds(table([[0], [2]], { turn: 1 })));
  });

  it('agree with how often each seat wins when the engine plays on', () => {
    const GAMES = 4000;
    const start = table(
      [
        [0, 1, 2, 4],
        [1, 2, 3],
        [0, 1, 2, 3, 5, 6],
      ],
      { turn: 1, discarding: true },
    );
    const dice = seededDice('odds');
    const winners = Array.from({ length: GAMES }, () => {
      let state = start;
      while (!teaParty.outcome(state)) state = teaParty.timeOut(state, dice).state;
      return state.turn;
    });
    for (const [seat, chance] of chances(start).entries()) {
      const share = winners.filter((winner) => winner === seat).length / GAMES;
      expect(Math.abs(share - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / GAMES));
    }
    expect(sum(chances(start))).toBeCloseTo(1, 9);
  });

  it('are certain once the game is over', () => {
    expect(odds(table([[], [0, 1, 2, 3, 4, 5, 6]], { turn: 1 })).seats).toMatchObject([
      { winChance: 0 },
      { winChance: 1, expectedSpins: 0 },
    ]);
  });

  it.each([
    [table([[5]]), 'Player 1 has food without a plate.'],
    [table([[], [2, 2]]), 'Player 2 has items twice or out of order.'],
    [table([[]], { turn: 1 }), 'It cannot be the turn of player 2 of 1.'],
    [table([[]], { discarding: true }), 'Player 1 has no piece to lose.'],
    [table([[], [], []], { out: [0] }), 'It cannot be the turn of player 1, who has resigned.'],
    [table([[], []], { out: [5] }), 'Only players at the table can resign, and only once.'],
  ])('are refused for the impossible table %j', (state, message) => {
    expect(refusalOf(() => odds(state))).toMatchObject({ code: 'invalid', message });
  });
});
