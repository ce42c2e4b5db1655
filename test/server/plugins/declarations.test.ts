// What Connect Four can do, declared by a plug-in.
import { beforeEach, describe, expect, it } from 'vitest';
import { GameService } from '../../../server/bots/game-service.ts';
import { SearchPool } from '../../../server/bots/search-pool.ts';
import { workerThreads } from '../../../server/bots/threads.ts';
import { checkGame } from '../../../server/plugins/check.ts';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { limits } from '../../../shared/limits.ts';
import race from '../../fixtures/plugins/race.js';
import { fakeTimers } from '../../support/fake-timers.ts';
import { games, usePlugins } from '../../support/games.ts';
import { openRooms } from '../../support/rooms.ts';

// The check tries less of a game that is slow, so the machine's speed is kept from it.
beforeEach(() => fakeTimers('performance'));

const RACE = 'race' as GameId;
const step = (by: number) => ({ type: 'step', by });

async function lobbyOf(changes: object, ...names: string[]) {
  usePlugins({ ...race, ...changes });
  const rooms = openRooms();
  const guests = await rooms.lobby(RACE, ...names);
  return { rooms, guests, ann: guests[0], bo: guests[1] };
}

/** Ann plays both seats, so nobody has to agree. */
async function alone(changes: object = {}) {
  const party = await lobbyOf(changes, 'Ann');
  await party.ann.act({ type: 'add-seat', name: 'Kid' });
  await party.ann.act({ type: 'start' });
  return party;
}

describe('takebacks', () => {
  it("go back to the asker's turn once the other agrees, and forward again, through a restart", async () => {
    const { rooms, ann, bo } = await lobbyOf({}, 'Ann', 'Bo');
    await ann.act({ type: 'start' });
    for (const [guest, by] of [
      [ann, 1],
      [bo, 2],
      [ann, 2],
      [bo, 1],
    ] as const)
      await guest.move(step(by));
    await ann.act({ type: 'undo' });
    expect(ann.match.view).toEqual({ total: 6 });
    await bo.act({ type: 'answer', accept: true });
    expect(ann.match).toMatchObject({ view: { total: 3 }, waiting: [{ seat: 0 }], undo: [0, 1], redo: [0, 1] });
    await rooms.restart();
    const [annAgain, boAgain] = [await rooms.connect(ann), await rooms.connect(bo)];
    await annAgain.act({ type: 'redo' });
    await boAgain.act({ type: 'answer', accept: true });
    expect(annAgain.match.view).toEqual({ total: 6 });
  });

  it('stop at a step that used the dice', async () => {
    const { ann } = await alone();
    await ann.move(step(1));
    await ann.move({ type: 'roll' });
    const { view } = ann.match;
    expect(await ann.attempt({ type: 'undo' })).toBe('illegal');
    await ann.move(step(2));
    await ann.act({ type: 'undo' });
    expect([ann.match.view, ann.match.undo]).toEqual([view, undefined]);
  });

  it('reach back as far as their limit', async () => {
    const { ann } = await alone({ setup: () => ({ total: -1000, turnSeat: 0, seats: 2 }) });
    for (let made = 0; made < limits.takebackMoves + 3; made++) await ann.move(step(1));
    while (ann.match.undo) await ann.act({ type: 'undo' });
    expect(ann.match.view).toEqual({ total: -997 });
  });

  it("are refused in a game without them, by the game's name", async () => {
    const { ann } = await alone({ takebacks: false });
    await ann.move(step(1));
    expect(await ann.send({ type: 'undo' })).toMatchObject({
      error: { message: 'Moves cannot be taken back in Race.' },
    });
  });

  it('need an open game', () => {
    expect(() => checkGame({ ...race, open: false })).toThrow('"takebacks" needs "open"');
  });
});

describe('a clock', () => {
  const clock = { seconds: 10, increment: 2 };

  it('needs no takebacks, gives its increment, and loses the match for whoever runs out', async () => {
    const { rooms, ann } = await lobbyOf({ takebacks: false }, 'Ann', 'Bo');
    await ann.act({ type: 'configure', settings: { clock } });
    await ann.act({ type: 'start' });
    await rooms.clock.pass(3000);
    await ann.move(step(1));
    expect(ann.match.clocks).toEqual([9000, 10_000]);
    await rooms.clock.pass(10_000);
    expect(ann.match).toMatchObject({ outcome: { winners: [0] }, outOfTime: 1, clocks: [9000, 0] });
  });

  it("lets two of three play on, with the next mover's time whole", async () => {
    const { rooms, ann } = await lobbyOf({}, 'Ann', 'Bo', 'Cy');
    await ann.act({ type: 'configure', settings: { clock } });
    await ann.act({ type: 'start' });
    await rooms.clock.pass(10_000);
    expect(ann.match).toMatchObject({ outcome: null, waiting: [{ seat: 1 }], deadline: rooms.clock.now() + 10_000 });
    await rooms.clock.pass(10_000);
    expect([ann.match.outcome, ann.match.resigned]).toEqual([{ winners: [2] }, undefined]);
  });

  it('is refused in a game that has only takebacks', async () => {
    const { ann } = await lobbyOf({ clock: false }, 'Ann');
    expect(await ann.attempt({ type: 'configure', settings: { clock } })).toBe('illegal');
  });
});

it('writes and reads its own notation, and its reason refuses a bad file', async () => {
  const save = {
    write: ({ total, turnSeat }) => [`At: ${total} ${turnSeat}`],
    read([{ value }], seats) {
      const [total, turnSeat] = value.split(' ').map(Number);
      if (!(total >= 0)) throw new Error('The total must be a number.');
      return { total, turnSeat, seats };
    },
  };
  const { rooms, ann } = await alone({ save, resign: (state) => ({ state }), resigned: () => [] });
  await ann.move(step(2));
  const text = await rooms.service.saveFile(ann.code, ann.token);
  expect(text).toContain('At: 2 1');
  await ann.act({ type: 'end-match' });
  expect(await ann.send({ type: 'load', text: text.replace('At: 2', 'At: two') })).toMatchObject({
    error: { code: 'invalid', message: 'The total must be a number.' },
  });
  await ann.act({ type: 'load', text });
  expect(ann.match).toMatchObject({ view: { total: 2 }, waiting: [{ seat: 1 }] });
});

it('answers questions about a position', async () => {
  usePlugins({ ...race, analysis: { answer: ({ total }) => ({ wins: total % 3 !== 1 }) } });
  const service = new GameService(games, new SearchPool(workerThreads(1), () => 0));
  expect(await service.analyse(RACE, { total: 7 })).toEqual({ wins: false });
});

it('passes the checks, takebacks included', () => {
  expect(checkGame(race).fault).toBeUndefined();
});

it('is asked each thing once for a move', async () => {
  const calls: string[] = [];
  const counted = ['play', 'outcome', 'waiting', 'view'].map((name) => [
    name,
    (...args) => (calls.push(name), race[name](...args)),
  ]);
  const { ann } = await alone(Object.fromEntries(counted));
  calls.length = 0;
  await ann.move(step(1));
  expect(calls).toEqual(['play', 'outcome', 'waiting', 'view']);
});

describe('a time limit of none', () => {
  it('switches the turn timer off for that question alone', async () => {
    const timeLimit = ({ total }: { total: number }) => (total === 0 ? 'none' : null);
    const { rooms, ann } = await lobbyOf({ timeLimit }, 'Ann', 'Bo');
    await ann.act({ type: 'configure', settings: { turnSeconds: 20 } });
    await ann.act({ type: 'start' });
    await rooms.clock.pass(600_000);
    expect([ann.match.view, ann.match.deadline]).toEqual([{ total: 0 }, undefined]);
    await ann.move(step(1));
    expect(ann.match.deadline).toBe(rooms.clock.now() + 20_000);
  });
});

describe('absence', () => {
  const skip = (state: object, dice: unknown) => race.play(state, race.waiting(state)[0].seat, step(2), dice);

  /** Bo is offline when his turn begins. */
  async function withoutBo(phase: (state: { total: number }) => string | null) {
    const party = await lobbyOf({ absence: { phase, skip } }, 'Ann', 'Bo');
    await party.ann.act({ type: 'start' });
    party.bo.detach();
    await party.ann.move(step(1));
    return party;
  }

  it.each([() => null, ({ total }: { total: number }) => `at ${total}`])(
    'goes on without a seat that has been offline for ten seconds, and for all of the phase (%#)',
    async (phase) => {
      const { rooms, ann } = await withoutBo(phase);
      await rooms.clock.pass(limits.voteGraceMs - 1);
      expect(ann.match.view).toEqual({ total: 1 });
      await rooms.clock.pass(1);
      expect(ann.match.view).toEqual({ total: 3 });
    },
  );

  it('waits two minutes for a seat that has been online in the phase', async () => {
    const { rooms, ann } = await withoutBo(() => 'the whole race');
    await rooms.clock.pass(limits.dropOutGraceMs - 1);
    expect(ann.match.view).toEqual({ total: 1 });
    await rooms.clock.pass(1);
    expect(ann.match.view).toEqual({ total: 3 });
  });

  it('does not count an outage', async () => {
    const { rooms, ann } = await withoutBo(() => null);
    await rooms.restart();
    const back = await rooms.connect(ann);
    await rooms.clock.pass(limits.returnGraceMs + limits.voteGraceMs - 1);
    expect(back.match.view).toEqual({ total: 1 });
    await rooms.clock.pass(1);
    expect(back.match.view).toEqual({ total: 3 });
  });
});
