import { expect, it } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { loadSave } from '../../support/games.ts';
import { drop, openRooms } from '../../support/rooms.ts';
import { openParty } from '../../support/tournaments.ts';

const clock = { seconds: 60, increment: 2 };

async function timedMatch() {
  const rooms = openRooms();
  const [ann, bob] = await rooms.lobby('connect-four', 'Ann', 'Bob');
  await ann.act({ type: 'configure', settings: { clock } });
  await ann.act({ type: 'start' });
  return { rooms, ann, bob, now: rooms.clock.now, pass: (ms: number) => rooms.clock.pass(ms) };
}

it("charges each turn, adds the increment, and ends the match when a seat's time runs out", async () => {
  const { ann, bob, now, pass } = await timedMatch();
  await pass(10_000);
  await ann.move(drop(4));
  expect(bob.match).toMatchObject({ clocks: [52_000, 60_000], deadline: now() + 60_000 });
  await pass(59_999);
  expect(bob.match.outcome).toBeNull();
  await pass(1);
  expect(bob.match).toMatchObject({ outcome: { winners: [0] }, outOfTime: 1, clocks: [52_000, 0] });
  expect([bob.match.resigned, bob.match.deadline]).toEqual([undefined, undefined]);
  expect(bob.all('scoreboard').at(-1)?.results).toMatchObject([{ winners: [0], outOfTime: 1 }]);
  expect(await bob.attempt({ type: 'undo' })).toBe('illegal');
});

it('gives no time back for a takeback, and keeps running while one is asked for', async () => {
  const { ann, bob, now, pass } = await timedMatch();
  await pass(10_000);
  await ann.move(drop(4));
  await ann.act({ type: 'undo' });
  await pass(5000);
  await bob.act({ type: 'answer', accept: true });
  expect(ann.match).toMatchObject({ clocks: [52_000, 55_000], deadline: now() + 52_000 });
});

it('adds no increment to a bank that takebacks have piled up to a day', async () => {
  const [ann] = await openRooms().lobby('connect-four', 'Ann', 'Bob');
  await ann.act({ type: 'load', text: 'Clock: 1+2\nTime left: 1440:00 1:00\nMoves: 4 4' });
  await ann.move(drop(4));
  expect(ann.match.clocks).toEqual([limits.clockBankMs, 60_000]);
});

it('is never on beside the turn timer, and is for Connect Four', async () => {
  const [ann] = await openRooms().lobby('connect-four', 'Ann');
  const configure = (settings: object) => ann.attempt({ type: 'configure', settings });
  await configure({ turnSeconds: 30 });
  await configure({ clock });
  expect(ann.room.settings).toMatchObject({ clock, turnSeconds: null });
  await configure({ turnSeconds: 30 });
  expect(ann.room.settings).toMatchObject({ clock: null, turnSeconds: 30 });
  expect(await configure({ clock, turnSeconds: 5 })).toBe('invalid');
  expect(await configure({ clock: { seconds: 0, increment: 0 } })).toBe('invalid');
  await ann.act({ type: 'set-game', game: 'quest' });
  expect(await configure({ clock })).toBe('illegal');
});

it('stops while nobody is connected, so that a reload gains nothing', async () => {
  const { rooms, ann, bob, now, pass } = await timedMatch();
  await pass(20_000);
  for (const guest of [ann, bob]) guest.detach();
  await pass(600_000);
  expect((await rooms.connect(ann)).match.deadline).toBe(now() + 40_000);
});

it('has a bot hurry its pauses, and lose if it thinks too long', async () => {
  async function against(changes: Parameters<typeof openRooms>[0]) {
    const rooms = openRooms({ botDelayMs: undefined, ...changes });
    const [ann] = await rooms.lobby('connect-four', 'Ann');
    await ann.act({ type: 'add-bot', bot: { kind: 'random', seed: 1 } });
    await ann.act({ type: 'configure', settings: { clock: { seconds: 2, increment: 0 } } });
    await ann.act({ type: 'start' });
    await ann.move(drop(4));
    return { ann, clock: rooms.clock };
  }
  const quick = await against({});
  await quick.clock.pass(100);
  expect(quick.ann.match.clocks).toEqual([2000, 1950]);
  const never = () => new Promise<never>(() => {});
  const slow = await against({ searches: { choose: never, analyse: never } });
  await slow.clock.pass(2000);
  expect(slow.ann.match).toMatchObject({ outcome: { winners: [0] }, outOfTime: 1 });
});

it('is off for a saved match that had none, even after one that had', async () => {
  const [ann] = await openRooms().lobby('connect-four', 'Ann', 'Bob');
  await ann.act({ type: 'load', text: 'Clock: 1+0\nMoves: 1 2 1 2 1 2 1' });
  await ann.act({ type: 'load', text: 'Moves: 4 4' });
  expect([ann.match.clock, ann.match.deadline, ann.room.settings.clock]).toEqual([undefined, undefined, null]);
});

it('goes into a save file and comes out as it stood', async () => {
  const { rooms, ann, now, pass } = await timedMatch();
  await ann.move(drop(4));
  await pass(18_650);
  const text = await rooms.service.saveFile(ann.code, ann.token);
  expect(text).toContain('Clock: 1+2\nTime left: 1:02 0:41.350\n');
  const [cy] = await rooms.lobby('connect-four', 'Cy', 'Di');
  await cy.act({ type: 'load', text });
  expect(cy.match).toMatchObject({ clock, clocks: [62_000, 41_350], deadline: now() + 41_350 });
});

it.each([
  ['Clock: soon', 'is not a clock such as 3+2'],
  ['Clock: 0+0', 'A clock starts with 1 second'],
  ['Time left: 1:00 1:00', 'needs a line such as'],
  ['Clock: 3+2\nTime left: 1:00', 'a time for each of the 2 players'],
  ['Clock: 3+2\nTime left: 1:00 1:75', 'is not a time such as'],
])('refuses a file with %j', (lines, reason) => {
  expect(() => loadSave(`Game: Connect Four\n${lines}\nMoves: 4`)).toThrow(reason);
});

it("decides a tournament's game, whose save file says so", async () => {
  const { rooms, host, start, at } = await openParty(2);
  await host.act({ type: 'configure', settings: { clock } });
  await start({ format: 'knockout' });
  await rooms.clock.pass(60_000);
  expect(host.tournament.games).toMatchObject([{ winners: [at(0)[1].member], ending: 'time' }]);
  await host.act({ type: 'load', text: await rooms.service.savedGame(host.code, host.token, 0) });
  expect(host.match).toMatchObject({ outOfTime: 0, outcome: { winners: [1] } });
});
