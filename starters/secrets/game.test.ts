import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkGame } from 'parlour/game';
import game from './game.ts';

const dice = () => 0;
const start = game.setup({ seats: 2, options: {}, hostName: 'Ann', dice });
const hiddenUnder = (cup: string) => game.play(start, 0, { type: 'pick', cup }, dice).state;

test('nobody else can tell where the coin is', () => {
  for (const seat of [1, null]) {
    assert.deepEqual(game.view(hiddenUnder('Red'), seat), game.view(hiddenUnder('Blue'), seat));
  }
});

test('whoever finds the coin scores', () => {
  assert.deepEqual(game.play(hiddenUnder('Red'), 1, { type: 'pick', cup: 'Red' }, dice).state.scores, [0, 1]);
});

test('random matches find no fault', () => {
  assert.equal(checkGame(game).fault, undefined);
});
