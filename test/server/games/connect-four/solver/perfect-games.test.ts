import { expect, test } from 'vitest';
import { duel, playerFor } from './duel.ts';

const perfect = (seed: number) => playerFor({ kind: 'perfect' }, seed);
const rival = (seed: number) => playerFor({ kind: 'level', level: 1 + (seed % 4) }, seed);

test('as Red the perfect player wins every game', () => {
  for (let seed = 0; seed < 16; seed++) expect(duel([perfect(seed), rival(seed)]).winner).toBe(0);
});

test('against itself it wins with the last red piece, in games that differ', () => {
  const games = [1, 2, 3].map((seed) => duel([perfect(seed), perfect(seed)]).moves);
  expect(games.map((moves) => moves.length)).toEqual([41, 41, 41]);
  expect(new Set(games).size).toBe(3);
});

test.each(['1', '2', '6', '7'])('as Black it punishes an opening in column %s, however well Red goes on', (opening) => {
  expect(duel([perfect(1), perfect(2)], opening).winner).toBe(1);
});

test.each(['3', '5'])('as Black it holds an opening in column %s to a draw', (opening) => {
  expect(duel([perfect(1), perfect(2)], opening).winner).toBeUndefined();
});
