// Ways of writing a plug-in that release 2.0 took.
import { beforeEach, expect, it } from 'vitest';
import { checkGame } from '../../../server/plugins/check.ts';
import { readDefinition } from '../../../server/plugins/read-definition.ts';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { fakeTimers } from '../../support/fake-timers.ts';
import { usePlugins } from '../../support/games.ts';
import { counting } from '../../support/plugins.ts';
import { openRooms } from '../../support/rooms.ts';

// The check tries less of a game that is slow, so the machine's speed is kept from it.
beforeEach(() => fakeTimers('performance'));

class Counting {
  readonly #title = 'Counting';
  readonly #rules = counting();
  id = 'counting';
  seats = { min: 2, max: 2 };
  get title() {
    return this.#title;
  }
  get bots() {
    return { first: ({ moves }) => moves[0] };
  }
  setup(table) {
    return this.#rules.setup(table);
  }
  waiting(state) {
    return this.#rules.waiting(state);
  }
  play(state, seat, move, dice) {
    return this.#rules.play(state, seat, move, dice);
  }
  outcome(state) {
    return this.#rules.outcome(state);
  }
  view(state, seat) {
    return this.#rules.view(state, seat);
  }
}

it.each([
  ['is frozen', Object.freeze(counting())],
  ['is of a class with private fields and getters', new Counting()],
  ['gives nothing for no extra moves', counting({ extraMoves() {}, host: { moves: () => null, play() {} } })],
])('a game that %s passes the check and is played to its end', async (_how, exported) => {
  expect(checkGame(exported).fault).toBeUndefined();
  usePlugins(readDefinition(exported));
  const [ann, bo] = await openRooms().match('counting' as GameId, 'Ann', 'Bo');
  for (const guest of [ann, bo, ann]) await guest.move();
  expect(ann.match.outcome).toEqual({ winners: [0] });
});
