import { describe, expect, it } from 'vitest';
import type { Searches } from '../../../server/bots/searches.ts';
import { Refusal } from '../../../shared/protocol/errors.ts';
import { drop, instantSearches, openRooms, playColumns, RED_WINS, seated } from '../../support/rooms.ts';

const move = (seat: number, column: number) => ({ type: 'move', seat, move: drop(column) });

describe('a move', () => {
  it('reaches everyone with a higher seq and a new decision', async () => {
    const [ann, bob, cy] = await openRooms().match('connect-four', 'Ann', 'Bob', 'Cy');
    const before = ann.room;
    expect(await ann.send(move(0, 4))).toEqual({ ok: true, seq: before.seq + 1 });
    expect([bob.room, cy.room]).toEqual([ann.room, ann.room]);
    expect(ann.match).toMatchObject({ view: { moves: '4' }, waiting: [{ seat: 1 }] });
    expect(ann.match.decision).not.toBe(before.match?.decision);
  });

  it('is refused with the first code that applies, and changes nothing', async () => {
    const guests = await openRooms().match('connect-four', 'Ann', 'Bob');
    const [ann, bob] = guests;
    await playColumns(guests, '111111');
    const heard = bob.heard.length;
    const old = { decision: ann.match.decision - 1 };
    expect(await bob.attempt({ ...move(0, 8), ...old })).toBe('invalid');
    expect(await bob.attempt({ ...move(0, 1), ...old })).toBe('stale');
    expect(await bob.attempt(move(0, 1))).toBe('forbidden');
    expect(await bob.send(move(1, 2))).toMatchObject({ error: { code: 'illegal', message: 'It is not your turn.' } });
    expect(await ann.send(move(0, 1))).toMatchObject({ error: { code: 'illegal', message: 'Column 1 is full.' } });
    expect(await ann.attempt({ type: 'move', seat: 0, move: { type: 'spin' } })).toBe('illegal');
    expect(bob.heard).toHaveLength(heard);
  });

  it('is played once for a double tap, even when one device holds both seats', async () => {
    const [ann] = await openRooms().lobby('connect-four', 'Ann');
    await ann.act({ type: 'add-seat', name: 'Kid' });
    await ann.act({ type: 'start' });
    expect(await Promise.all([ann.attempt(move(0, 4)), ann.attempt(move(1, 4))])).toEqual(['ok', 'stale']);
  });

  it('that races an undo is played or told why not, whichever comes first', async () => {
    for (const [first, second, moves] of [
      [move(0, 5), { type: 'undo' }, '445'],
      [{ type: 'undo' }, move(0, 5), '4'],
    ] as const) {
      const [ann] = await openRooms().lobby('connect-four', 'Ann');
      await ann.act({ type: 'add-seat', name: 'Kid' });
      await ann.act({ type: 'start' });
      await playColumns([ann], '44');
      expect(await Promise.all([ann.attempt(first), ann.attempt(second)])).toEqual(['ok', 'stale']);
      expect(ann.match.view).toMatchObject({ moves });
    }
  });

  it("that races the granting of another's undo wins or loses whole", async () => {
    for (const [movesFirst, moves] of [
      [true, '445'],
      [false, '4'],
    ] as const) {
      const guests = await openRooms().match('connect-four', 'Ann', 'Bob');
      const [ann, bob] = guests;
      await playColumns(guests, '44');
      await bob.act({ type: 'undo' });
      const racers = [move(0, 5), { type: 'answer', accept: true }];
      expect(await Promise.all((movesFirst ? racers : racers.toReversed()).map(ann.attempt))).toEqual(['ok', 'stale']);
      expect([bob.match.view, bob.match.request]).toMatchObject([{ moves }, undefined]);
    }
  });

  it('never meets a decision that was used before, through undo and rematch', async () => {
    const [ann] = await openRooms().lobby('connect-four', 'Ann');
    await ann.act({ type: 'add-seat', name: 'Kid' });
    await ann.act({ type: 'start' });
    await playColumns([ann], RED_WINS);
    for (const type of ['undo', 'redo', 'rematch'] as const) await ann.act({ type });
    const decisions = ann.all('room').flatMap(({ match }) => match?.decision ?? []);
    expect(new Set(decisions).size).toBe(decisions.length);
  });
});

describe('a repeated intent', () => {
  it('is applied once and answered alike, at once, later and after a restart', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.match('connect-four', 'Ann', 'Bob');
    const intent = { ...move(0, 4), id: 'tap', decision: ann.match.decision };
    const [first, second] = await Promise.all([ann.send(intent), ann.send(intent)]);
    await bob.move();
    await bob.act({ type: 'chat', text: 'Hello' });
    await rooms.restart();
    const back = await rooms.connect(ann);
    expect([second, await back.send(intent)]).toEqual([first, first]);
    expect(back.match.view).toMatchObject({ moves: '41' });
  });

  it("is remembered among its sender's last eight, whatever the others send", async () => {
    const [ann, bob] = await openRooms().lobby('quest', 'Ann', 'Bob');
    const say = (guest: typeof ann, id: string) => guest.send({ type: 'chat', text: id, id });
    const first = await say(ann, 'a0');
    for (let count = 1; count < 8; count++) await say(ann, `a${count}`);
    for (let count = 0; count < 10; count++) await say(bob, `a${count}`);
    expect(await say(ann, 'a0')).toEqual(first);
    expect(bob.all('chat')).toHaveLength(18);
  });

  it('may have the id of one that was refused', async () => {
    const [ann] = await openRooms().match('connect-four', 'Ann', 'Bob');
    expect(await ann.attempt({ ...move(1, 4), id: '__proto__' })).toBe('forbidden');
    expect(await ann.attempt({ ...move(0, 4), id: '__proto__' })).toBe('ok');
  });
});

describe('a takeback between two members', () => {
  async function asked() {
    const guests = await openRooms().match('connect-four', 'Ann', 'Bob');
    await playColumns(guests, '4453');
    await guests[0].act({ type: 'undo' });
    return guests;
  }

  it('is a request that only the other player can grant', async () => {
    const [ann, bob] = await asked();
    expect(bob.match).toMatchObject({ request: { type: 'undo', seat: 0 }, view: { moves: '4453' } });
    expect(await ann.attempt({ type: 'answer', accept: true })).toBe('forbidden');
    await bob.act({ type: 'answer', accept: true });
    expect(bob.match.view).toMatchObject({ moves: '44' });
    expect(bob.match.request).toBeUndefined();
  });

  it('can be declined', async () => {
    const [ann, bob] = await asked();
    await bob.act({ type: 'answer', accept: false });
    expect(ann.match.view).toMatchObject({ moves: '4453' });
    expect(ann.match.events.at(-1)).toMatchObject({ type: 'declined', seat: 1 });
  });

  it('lapses when a move is made first', async () => {
    const [ann, bob] = await asked();
    const answers = await Promise.all([ann.attempt(move(0, 1)), bob.attempt({ type: 'answer', accept: true })]);
    expect(answers).toEqual(['ok', 'stale']);
    expect(await bob.attempt({ type: 'answer', accept: true })).toBe('illegal');
    expect(bob.match.view).toMatchObject({ moves: '44531' });
  });

  it('lapses when a seat changes hands', async () => {
    const [ann] = await asked();
    await ann.act({ type: 'give-seat', seat: 1, to: { bot: { kind: 'random', seed: 1 } } });
    expect(ann.match.request).toBeUndefined();
  });

  it('does not exist in a game of chance', async () => {
    for (const game of ['tea-party', 'quest'] as const) {
      const [ann] = await openRooms().match(game, 'Ann');
      await ann.move();
      expect(await ann.attempt({ type: 'undo' })).toBe('illegal');
    }
  });
});

describe('a bot', () => {
  async function againstBot(searches: Searches = instantSearches) {
    const rooms = openRooms({ searches });
    const [ann] = await rooms.lobby('connect-four', 'Ann');
    await ann.act({ type: 'add-bot', bot: { kind: 'minimax', depth: 2 } });
    await ann.act({ type: 'start' });
    await ann.move(drop(4));
    return { rooms, ann };
  }
  const movesOf = ({ match }: { match: { view: object } }) => (match.view as { moves: string }).moves;

  it('seems to think for a moment, and then moves', async () => {
    const { rooms, ann } = await againstBot();
    await rooms.clock.pass(99);
    expect(movesOf(ann)).toBe('4');
    await rooms.clock.pass(1);
    expect(movesOf(ann)).toHaveLength(2);
  });

  it("gives way at once to undo and redo, which go to the person's own turn and survive a restart", async () => {
    const { rooms, ann } = await againstBot();
    await rooms.clock.pass(100);
    const played = movesOf(ann);
    await ann.act({ type: 'undo' });
    expect(movesOf(ann)).toBe('');
    await rooms.restart();
    const back = await rooms.connect(ann);
    await back.act({ type: 'redo' });
    expect(movesOf(back)).toBe(played);
  });

  it('has its search cancelled by an undo, and its late answer dropped', async () => {
    const pending: { signal: AbortSignal; answer: (column: number) => void }[] = [];
    const choose: Searches['choose'] = (_game, _task, _owner, signal) =>
      new Promise((resolve) => pending.push({ signal, answer: (column) => resolve({ move: drop(column) }) }));
    const { rooms, ann } = await againstBot({ ...instantSearches, choose });
    await ann.act({ type: 'undo' });
    await ann.move(drop(1));
    expect(pending.map(({ signal }) => signal.aborted)).toEqual([true, false]);
    pending[0].answer(7);
    await rooms.clock.pass(500);
    pending[1].answer(2);
    await rooms.clock.pass(0);
    expect(movesOf(ann)).toBe('12');
  });

  it('moves after a restart', async () => {
    const { rooms, ann } = await againstBot();
    await rooms.restart();
    const back = await rooms.connect(ann);
    await rooms.clock.pass(100);
    expect(movesOf(back)).toHaveLength(2);
  });

  it('tries again after a search that failed', async () => {
    let failures = 2;
    const choose: Searches['choose'] = (...args) =>
      failures-- > 0 ? Promise.reject(new Refusal('unavailable', 'The thread died.')) : instantSearches.choose(...args);
    const { rooms, ann } = await againstBot({ ...instantSearches, choose });
    await rooms.clock.pass(3000);
    expect(movesOf(ann)).toHaveLength(2);
  });

  it('is refused a game that it does not play, and a full table', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.lobby('tea-party', 'Ann');
    expect(await ann.attempt({ type: 'add-bot', bot: { kind: 'minimax', depth: 3 } })).toBe('illegal');
    const [bob] = await rooms.lobby('connect-four', 'Bob', 'Cy');
    expect(await bob.attempt({ type: 'add-bot', bot: { kind: 'perfect' } })).toBe('illegal');
  });

  it('cannot have its pruning or cache turned off by a client', async () => {
    const [ann] = await openRooms().lobby('connect-four', 'Ann');
    await ann.send({ type: 'add-bot', bot: { kind: 'minimax', depth: 12, alphaBeta: false, cache: false } });
    expect(ann.room.seats[1]).toEqual({ player: expect.any(String), bot: { kind: 'minimax', depth: 12 } });
  });

  it('comes back with its settings and its seat from a save file, but only if asked', async () => {
    const { rooms, ann } = await againstBot();
    const [bob] = await rooms.lobby('connect-four', 'Bob');
    await bob.act({ type: 'add-bot', bot: { kind: 'perfect' } });
    await bob.act({ type: 'arrange-seats', order: [1, 0] });
    const text = await rooms.service.saveFile(ann.code, ann.token);
    await bob.act({ type: 'load', text });
    expect(bob.room.seats).toMatchObject([{ bot: { kind: 'perfect' } }, { member: bob.member }]);
    await bob.act({ type: 'end-match' });
    await bob.act({ type: 'load', text, bots: true });
    expect(seated(bob)).toEqual(['Bob', 'minimax']);
    expect(bob.room.seats[1]).toEqual({ player: expect.any(String), bot: { kind: 'minimax', depth: 2 } });
    expect(movesOf(bob)).toBe('4');
  });
});

describe('a resignation', () => {
  it('cannot be undone, and says so', async () => {
    const guests = await openRooms().match('connect-four', 'Ann', 'Bob');
    await playColumns(guests, '44');
    await guests[0].act({ type: 'resign', seat: 0 });
    expect(await guests[0].send({ type: 'undo' })).toMatchObject({
      error: { code: 'illegal', message: 'A resignation cannot be undone.' },
    });
  });
});

describe('a hint', () => {
  it('is off between two people on one device, and on against a bot', async () => {
    const [ann] = await openRooms().lobby('connect-four', 'Ann');
    await ann.act({ type: 'add-seat', name: 'Kid' });
    await ann.act({ type: 'start' });
    expect(await ann.attempt({ type: 'hint' })).toBe('illegal');
    await ann.act({ type: 'give-seat', seat: 1, to: { bot: { kind: 'random', seed: 1 } } });
    expect(await ann.attempt({ type: 'hint' })).toBe('ok');
  });

  it('is off between people until the host allows it, is for the player to move, and shows', async () => {
    const [ann, bob] = await openRooms().match('connect-four', 'Ann', 'Bob');
    expect(await ann.attempt({ type: 'hint' })).toBe('illegal');
    await ann.act({ type: 'configure', settings: { hints: true } });
    expect(await bob.attempt({ type: 'hint' })).toBe('illegal');
    await ann.act({ type: 'hint' });
    expect(bob.match).toMatchObject({ hints: [1, 0], events: [{ type: 'hint', seat: 0 }] });
  });
});

describe('loading', () => {
  it('refuses a bad file, another game, another number of seats and a running match, and keeps the match', async () => {
    const rooms = openRooms();
    const [solo] = await rooms.match('tea-party', 'Cy');
    const soloFile = await rooms.service.saveFile(solo.code, solo.token);
    const [pair] = await rooms.lobby('tea-party', 'Dee', 'Eve');
    expect(await pair.attempt({ type: 'load', text: soloFile })).toBe('illegal');

    const guests = await rooms.match('connect-four', 'Ann', 'Bob');
    const [ann] = guests;
    expect(await ann.attempt({ type: 'load', text: '44' })).toBe('illegal');
    await playColumns(guests, RED_WINS);
    expect(await ann.attempt({ type: 'load', text: '4 4 8' })).toBe('invalid');
    expect(await ann.attempt({ type: 'load', text: soloFile })).toBe('illegal');
    expect(ann.match.view).toMatchObject({ moves: RED_WINS });
    await ann.act({ type: 'load', text: '4 4 5' });
    expect(ann.match).toMatchObject({ number: 2, view: { moves: '445' }, waiting: [{ seat: 1 }] });
  });
});

it('turns the page of an idle starter, and times each page afresh within one decision', async () => {
  const rooms = openRooms();
  const guests = await rooms.match('pass-the-picture', 'Ann', 'Bob', 'Cy');
  const [ann] = guests;
  const view = () => ann.match.view as { phase: string; books: { pages: unknown[] }[] };
  for (const [seat, guest] of guests.entries()) await guest.move({ type: 'use-words' }, seat);
  while (view().phase !== 'reveal') {
    for (const [seat, guest] of guests.entries()) await guest.move({ type: 'write', text: 'A cat' }, seat);
  }
  const { decision } = ann.match;
  await rooms.clock.pass(29_000);
  await ann.move({ type: 'turn-page', page: 0 }, 0);
  await rooms.clock.pass(29_000);
  expect([ann.match.decision, view().books[0].pages.length]).toEqual([decision, 2]);
  await rooms.clock.pass(1000);
  expect(view().books[0].pages).toHaveLength(3);
});
