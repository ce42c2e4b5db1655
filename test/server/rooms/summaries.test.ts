import { expect, it } from 'vitest';
import { summariesSchema, type Summary } from '../../../shared/protocol/summary.ts';
import sealedNotes from '../../fixtures/plugins/sealed-notes.js';
import { usePlugins } from '../../support/games.ts';
import { SEALED_NOTES, secretsIn } from '../../support/plugins.ts';
import { drop, openRooms } from '../../support/rooms.ts';

const PASS = 'a-pass-of-at-least-128-bits';
const MINUTE = 60_000;

it('summarises a room without storing anything or marking anyone online', async () => {
  const rooms = openRooms();
  const [ann, bob] = await rooms.match('connect-four', 'Ann', 'Bob');
  await ann.move(drop(4));
  bob.detach();
  const heard = ann.heard.length;
  const answer = await rooms.service.summariseAll([bob]);
  expect(summariesSchema.parse(answer).rooms).toMatchObject([
    { name: 'Bob', seq: ann.room.seq, match: { waiting: [{ seat: 1 }], view: { moves: '4' }, events: [] } },
  ]);
  expect([ann.heard.length, (await rooms.store.load(ann.code))?.seq]).toEqual([heard, ann.room.seq]);
  expect(await rooms.service.summarise({ ...bob, seq: ann.room.seq })).toBe('unchanged');
});

it('shows each member their own secrets alone', async () => {
  usePlugins(sealedNotes);
  const rooms = openRooms();
  const players = await rooms.match(SEALED_NOTES, 'Ann', 'Bob');
  const watcher = await rooms.join(players[0].code, { name: 'Cy' });
  const { rooms: summaries } = await rooms.service.summariseAll([...players, watcher]);
  expect(summaries.map(secretsIn)).toEqual([[0], [1], []]);
});

it('answers alike for a missing room, a wrong token and a member who has left, whatever seq is claimed', async () => {
  const rooms = openRooms();
  const [ann, bob] = await rooms.lobby('quest', 'Ann', 'Bob');
  await bob.act({ type: 'leave' });
  const { seq } = ann.room;
  const asked = [{ ...ann, code: 'BCDFG' }, { ...ann, code: '?' }, { ...ann, token: PASS, seq }, bob];
  expect((await rooms.service.summariseAll(asked)).rooms).toEqual(['gone', 'gone', 'gone', 'gone']);
});

it('does not call a room gone while the store is away', async () => {
  const rooms = openRooms({ log: { debug() {}, warn() {}, error() {} } });
  const ann = await rooms.service.create({ name: 'Ann', game: 'quest' });
  rooms.store.load = () => Promise.reject(new Error('The store is away.'));
  expect(await rooms.service.summarise(ann)).toBe('unavailable');
});

it('dates a room by its last move, across a restart, and not by a look or a pass', async () => {
  const rooms = openRooms();
  const [ann, bob] = await rooms.match('connect-four', 'Ann', 'Bob');
  await rooms.clock.pass(MINUTE);
  rooms.clock.dateAhead = 60 * MINUTE;
  await ann.move(drop(4));
  const movedAt = rooms.clock.date();
  await rooms.restart();
  await rooms.clock.pass(3 * 24 * 60 * MINUTE);
  await rooms.connect(ann);
  await rooms.service.offerPass(bob.code, bob.token, PASS);
  expect(((await rooms.service.summarise(bob)) as Summary).changedAt).toBe(movedAt);
});

it('offers a pass for a member who stays offline, and only with their token', async () => {
  const rooms = openRooms();
  const [ann, bob] = await rooms.lobby('quest', 'Ann', 'Bob');
  bob.detach();
  await expect(rooms.service.offerPass(bob.code, PASS, PASS)).rejects.toMatchObject({ code: 'unauthorized' });
  await rooms.service.offerPass(bob.code, bob.token, PASS);
  expect((await rooms.service.addDevice(bob.code, { pass: PASS })).member).toBe(bob.member);
  await expect(rooms.service.addDevice(bob.code, { pass: PASS })).rejects.toMatchObject({ code: 'unauthorized' });
  expect(ann.room.members[1].online).toBe(false);
});
