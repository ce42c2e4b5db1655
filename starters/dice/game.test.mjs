import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkGame } from 'parlour/game';
import game from './game.mjs';

test('a 1 loses the stake and passes the die', () => {
  const { state } = game.play({ scores: [0, 0], atStake: 9, turnSeat: 0 }, 0, { type: 'roll' }, () => 0);
  assert.deepEqual(state, { scores: [0, 0], atStake: 0, turnSeat: 1 });
});

test('random matches find no fault', () => {
  assert.equal(checkGame(game).fault, undefined);
});
