import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { GameService } from '../../../server/bots/game-service.ts';
import { readPhrase } from '../../../server/plugins/index.ts';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { limits } from '../../../shared/limits.ts';
import sealedNotes from '../../fixtures/plugins/sealed-notes.js';
import { games, usePlugins } from '../../support/games.ts';
import { counting, SEALED_NOTES, secretsIn } from '../../support/plugins.ts';
import { instantSearches, openRooms, type Guest } from '../../support/rooms.ts';

const COUNTING = 'counting' as GameId;
const PASS = 'p'.repeat(22);
const seal = (sketch: unknown, text = 'Hi') => ({ type: 'seal', text, sketch });
const viewOf = ({ match }: Guest) => match.view as { round: number; note: { sketch: string }; shown: string[] };

beforeEach(() => usePlugins(sealedNotes, counting()));

describe('secrets', () => {
  it('reach only their seat, in every message and refusal', async () => {
    const rooms = openRooms();
    const [ann, bo] = await rooms.match(SEALED_NOTES, 'Ann', 'Bo');
    const [watcher, tv] = [await rooms.join(ann.code, { name: 'Cy' }), await rooms.join(ann.code, { tv: true })];
    await ann.move(ann.match.extraMoves![0].moves[0], 0);
    const refusals = [await bo.send({ type: 'move', seat: 0, move: seal([], 'Boo') })];
    refusals.push(await bo.send({ type: 'move', seat: 1, move: seal([], 'Boo') }));
    await ann.move();
    expect(watcher.match.waiting).toEqual([]);
    await rooms.clock.pass(20_000);
    expect([ann, bo, watcher, tv].map(({ heard }) => secretsIn(heard))).toEqual([[0], [1], [], []]);
    expect(secretsIn(refusals)).toEqual([1]);
    expect(tv.match.events).toEqual([{ n: 1, type: 'opened' }]);
  });

  it('reach both seats of a pair, and no other', async () => {
    const events = [{ type: 'whispered', to: [0, 2] }];
    usePlugins(counting({ seats: { min: 3, max: 3 }, play: () => ({ state: { count: 1 }, events }) }));
    const guests = await openRooms().match(COUNTING, 'Ann', 'Bo', 'Cy');
    await guests[0].move();
    expect(guests.map(({ match }) => match.events.map(({ type }) => type))).toEqual([['whispered'], [], ['whispered']]);
  });

  it('are not in a save file until the match is over, nor ever in a second seat or a pass', async () => {
    const rooms = openRooms();
    const [ann, bo] = await rooms.lobby(SEALED_NOTES, 'Ann', 'Bo');
    expect(await ann.attempt({ type: 'add-seat', name: 'Kid' })).toBe('forbidden');
    bo.detach();
    await ann.act({ type: 'start' });
    expect(await ann.attempt({ type: 'offer-pass', pass: PASS, member: bo.member })).toBe('forbidden');
    expect(await ann.attempt({ type: 'give-seat', seat: 1, to: { member: ann.member } })).toBe('forbidden');
    await expect(rooms.service.saveFile(ann.code, ann.token)).rejects.toMatchObject({ code: 'forbidden' });
    await rooms.clock.pass(40_000);
    await ann.act({ type: 'load', text: await rooms.service.saveFile(ann.code, ann.token) });
    expect(ann.match).toMatchObject({ number: 2, outcome: { winners: [0, 1] } });
  });

  it('go with a seat that is handed on, and everyone is told', async () => {
    const rooms = openRooms();
    const [ann, bo] = await rooms.match(SEALED_NOTES, 'Ann', 'Bo');
    const cy = await rooms.join(ann.code, { name: 'Cy' });
    await ann.act({ type: 'give-seat', seat: 1, to: { member: cy.member } });
    expect([secretsIn(bo.room), secretsIn(cy.room)]).toEqual([[], [1]]);
    expect(bo.all('chat').at(-1)?.notice).toEqual({ type: 'secrets-shown', of: 'Bo', to: 'Cy' });
  });
});

describe('moves', () => {
  it("keep their fields though they look like a built-in game's, and gain none from the sender", async () => {
    const [ann] = await openRooms().match(SEALED_NOTES, 'Ann', 'Bo');
    const { type, ...fields } = ann.match.waiting[0].moves[0];
    await ann.move({ type, ...fields, smuggled: true });
    expect(viewOf(ann).note).toEqual(fields);
  });

  it('and options of built-in games are checked as strictly as without plug-ins', async () => {
    const [ann] = await openRooms().lobby('connect-four', 'Ann', 'Bo');
    expect(await ann.send({ type: 'set-options', options: { size: 9 } })).toMatchObject({ error: { code: 'invalid' } });
    expect(await ann.attempt({ type: 'add-bot', bot: { kind: 'minimax', depth: 99 } })).toBe('invalid');
    await ann.act({ type: 'start' });
    expect(await ann.attempt({ type: 'move', seat: 0, move: { type: 'drop', column: 9 } })).toBe('invalid');
  });

  it('that do not fit their schema are refused with the field', async () => {
    const [ann] = await openRooms().match(SEALED_NOTES, 'Ann', 'Bo');
    expect(await ann.send({ type: 'move', seat: 0, move: seal([], 'x'.repeat(41)) })).toMatchObject({
      error: { code: 'invalid', message: 'The field "text" must NOT have more than 40 characters.' },
    });
  });

  it("that readPhrase turns down are refused in words that each player's page can translate", async () => {
    const { problem } = readPhrase('Far too long', 3);
    usePlugins({ ...sealedNotes, whyNot: () => problem });
    const [ann] = await openRooms().match(SEALED_NOTES, 'Ann', 'Bo');
    expect(problem).toHaveProperty('key', expect.any(String));
    expect(await ann.send({ type: 'move', seat: 0, move: seal([]) })).toMatchObject({ error: problem });
  });

  it("for the host are the host's alone", async () => {
    const [ann, bo] = await openRooms().match(SEALED_NOTES, 'Ann', 'Bo');
    expect(await bo.attempt({ type: 'host-move', move: { type: 'open' } })).toBe('forbidden');
    expect(await ann.attempt({ type: 'host-move', move: { type: 'shut' } })).toBe('illegal');
    await ann.act({ type: 'host-move', move: { type: 'open' } });
    expect(viewOf(bo).round).toBe(2);
  });
});

it('fills in the defaults of options, and names a wrong one', async () => {
  const [ann] = await openRooms().lobby(SEALED_NOTES, 'Ann');
  await ann.act({ type: 'set-options', options: { hero: '  Knight  ' } });
  expect(ann.room.options).toEqual({ rounds: 2, hero: '  Knight  ', whispers: false });
  expect(await ann.send({ type: 'set-options', options: { rounds: 10 } })).toMatchObject({
    error: { code: 'invalid', message: 'The field "rounds" must be <= 9.' },
  });
});

it('runs a timed phase on through moves, new settings and new players', async () => {
  const rooms = openRooms();
  const [ann] = await rooms.match(SEALED_NOTES, 'Ann', 'Bo');
  const { deadline, decision } = ann.match;
  const cy = await rooms.join(ann.code, { name: 'Cy' });
  await rooms.clock.pass(19_000);
  await ann.move(ann.match.extraMoves![0].moves[0], 0);
  await ann.move();
  await ann.act({ type: 'configure', settings: { turnSeconds: 600 } });
  await ann.act({ type: 'give-seat', seat: 1, to: { member: cy.member } });
  expect(ann.match).toMatchObject({ deadline, decision });
  await rooms.clock.pass(1000);
  expect(ann.match).toMatchObject({ deadline: deadline! + 20_000, view: { round: 2 } });
});

describe('an attachment', () => {
  it('is stored once, fetched only while it is in view, and deleted with its id', async () => {
    const rooms = openRooms();
    const [ann, bo] = await rooms.match(SEALED_NOTES, 'Ann', 'Bo');
    const commit = vi.spyOn(rooms.store, 'commit');
    await ann.move(seal(['a-long-stroke']));
    const id = viewOf(ann).note.sketch;
    const fetch = ({ code, token }: Guest) => rooms.service.attachment(code, token, id);
    expect(await fetch(ann)).toEqual(['a-long-stroke']);
    await expect(fetch(bo)).rejects.toMatchObject({ code: 'forbidden' });
    await bo.move();
    expect(await fetch(bo)).toEqual(['a-long-stroke']);
    expect((await rooms.store.loadWithAttachmentIds(ann.code))?.attachmentIds).toEqual([id]);
    expect(await rooms.store.attachment(ann.code, id)).toBe('["a-long-stroke"]');
    await ann.act({ type: 'end-match' });
    await expect(fetch(ann)).rejects.toMatchObject({ code: 'forbidden' });
    expect(await rooms.store.attachment(ann.code, id)).toBeUndefined();
    expect(JSON.stringify([commit.mock.calls, ann.heard]).split('a-long-stroke')).toHaveLength(2);
  });

  it("is refused once the match's total is reached, and nothing is lost", async () => {
    const { attachmentBytesPerMatch } = limits;
    Object.assign(limits, { attachmentBytesPerMatch: 100 });
    onTestFinished(() => void Object.assign(limits, { attachmentBytesPerMatch }));
    const [ann, bo] = await openRooms().match(SEALED_NOTES, 'Ann', 'Bo');
    await ann.move(seal(['x'.repeat(60)]));
    expect(await bo.attempt({ type: 'move', seat: 1, move: seal(['x'.repeat(60)]) })).toBe('illegal');
    await bo.move(seal([]));
    expect(viewOf(bo).shown).toHaveLength(2);
  });
});

describe('a plug-in', () => {
  const count = { type: 'move', seat: 0, move: { type: 'count' } };

  it('of five functions has bots, the turn timer, resigning and the scoreboard', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.lobby(COUNTING, 'Ann');
    await ann.act({ type: 'add-bot', bot: { kind: 'random', seed: 1 } });
    await ann.act({ type: 'configure', settings: { turnSeconds: 5 } });
    await ann.act({ type: 'start' });
    await rooms.clock.pass(5200);
    expect(ann.match.view).toEqual({ count: 2 });
    await ann.act({ type: 'resign', seat: 0 });
    expect(ann.all('scoreboard').at(-1)?.results).toMatchObject([{ game: COUNTING, winners: [], resigned: [0] }]);
  });

  it.each([
    ['play', { play: () => JSON.parse('private words') }],
    ['view', { view: ({ count }: { count: number }) => count === 0 || JSON.parse('private words') }],
    ['step', { play: () => ({ state: { count: 1 }, events: [{ type: 'moved', to: [0, 2] }] }) }],
    ['an async play', { play: () => Promise.reject(new Error('private words')) }],
  ])('that fails in %s gives internal, tells the room once, and changes nothing else', async (name, fault) => {
    usePlugins(counting(fault));
    const error = vi.fn();
    const [ann] = await openRooms({ log: { debug() {}, warn() {}, error } }).match(COUNTING, 'Ann', 'Bo');
    const { seq } = ann.room;
    const answer = await ann.send(count);
    expect(answer).toMatchObject({ error: { code: 'internal' } });
    expect(JSON.stringify(answer)).not.toContain('private');
    expect(error).toHaveBeenCalledOnce();
    await ann.send(count);
    expect(await ann.send({ type: 'end-match' })).toEqual({ ok: true, seq: seq + 2 });
    expect(ann.all('chat')).toMatchObject([{ notice: { type: 'game-fault', method: name.split(' ').at(-1) } }]);
  });

  it("saves and loads with its bots, though its title is another game's", async () => {
    usePlugins(counting({ title: 'Connect Four', open: true, bots: { eager: () => ({ type: 'count' }) } }));
    const rooms = openRooms();
    const [ann] = await rooms.lobby(COUNTING, 'Ann');
    await ann.act({ type: 'add-bot', bot: { kind: 'eager', seed: 7 } });
    await ann.act({ type: 'start' });
    await ann.move();
    expect(
      await new GameService(games, instantSearches).summariseSave(await rooms.service.saveFile(ann.code, ann.token)),
    ).toEqual({
      game: COUNTING,
      seats: 2,
      players: [{ name: 'Ann' }, { bot: { kind: 'eager', seed: 7 } }],
    });
  });

  it('cannot grow its state past the limit', async () => {
    usePlugins(counting({ play: () => ({ state: { count: 1, ballast: 'x'.repeat(limits.stateBytes) } }) }));
    const [ann] = await openRooms().match(COUNTING, 'Ann', 'Bo');
    expect(await ann.send(count)).toMatchObject({ error: { message: expect.stringContaining('limit of 256 kB') } });
  });

  it('that is removed leaves its room stored, which says what is missing', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.match(COUNTING, 'Ann', 'Bo');
    await ann.move();
    await rooms.restart();
    usePlugins();
    await expect(rooms.connect(ann)).rejects.toThrow('This room plays "counting", which this server does not have.');
    usePlugins(counting());
    expect((await rooms.connect(ann)).match.view).toEqual({ count: 1 });
  });

  it('that only another node has sends the clients away from this one, with nothing left behind', async () => {
    const rooms = openRooms();
    const watch = vi.spyOn(rooms.store, 'watch');
    const [ann] = await rooms.match(COUNTING, 'Ann', 'Bo');
    usePlugins();
    const stored = (await rooms.store.load(ann.code))!;
    await rooms.store.commit(ann.code, stored.seq, { ...stored, seq: stored.seq + 1 });
    watch.mock.calls[0][1].lagged();
    await rooms.clock.pass(0);
    expect([ann.closed, rooms.service.liveRooms]).toEqual([true, 0]);
  });

  it('migrates a state of an earlier version, and a server with the earlier says why it cannot play on', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.match(COUNTING, 'Ann', 'Bo');
    await rooms.restart();
    usePlugins(counting({ version: 2, migrate: (state: object, from: number) => ({ ...state, from }) }));
    const again = await rooms.connect(ann);
    expect(again.match.view).toEqual({ count: 0, from: 1 });
    await again.move();
    await rooms.restart();
    usePlugins(counting());
    await expect(rooms.connect(ann)).rejects.toThrow('This match is from version 2 of Counting');
  });
});
