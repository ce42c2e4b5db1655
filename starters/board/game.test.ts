import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkGame } from 'parlour/game';
import game from './game.ts';

const dice = () => 0;

test('the fourth stone in a row wins', () => {
  let state = game.setup({ seats: 2, options: {}, hostName: 'Ann', dice });
  for (let turn = 0; turn < 7; turn++) {
    assert.equal(game.outcome(state), null);
    const seat = turn % 2;
    state = game.play(state, seat, { type: 'place', row: seat, column: Math.floor(turn / 2) }, dice).state;
  }
  assert.deepEqual(game.outcome(state), { winners: [0] });
});

test('random matches find no fault', () => {
  assert.equal(checkGame(game).fault, undefined);
});
