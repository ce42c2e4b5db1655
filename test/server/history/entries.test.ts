import { expect, it, onTestFinished, vi } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { historyPageSchema, openedEntrySchema } from '../../../shared/protocol/history.ts';
import { loadSave } from '../../support/games.ts';
import { openRooms, playColumns, RED_WINS } from '../../support/rooms.ts';
import { historyOf, playMatches } from './evenings.ts';

async function openMatch(changes = {}) {
  const rooms = openRooms(changes);
  const guests = await rooms.match('connect-four', 'Ann', 'Bob');
  const [ann, bob] = guests;
  return {
    rooms,
    guests,
    ann,
    bob,
    history: historyOf(rooms, ann),
    standings: () => ann.all('scoreboard').at(-1)!.standings,
  };
}

it('makes an entry in the commit that ends a match, which opens as it was after a rematch and a restart', async () => {
  const { rooms, guests, ann, bob, history } = await openMatch();
  rooms.clock.dateAhead = 5000;
  await playColumns(guests, '121212');
  const commit = vi.spyOn(rooms.store, 'commit');
  await playColumns(guests, '1');
  expect(commit).toHaveBeenCalledOnce();
  const { view, entry: id } = ann.match;
  await ann.act({ type: 'rematch' });
  await rooms.restart();

  const players = [
    { player: ann.member, name: 'Ann' },
    { player: bob.member, name: 'Bob' },
  ];
  const entry = {
    id,
    kind: 'match',
    game: 'connect-four',
    endedAt: rooms.clock.date(),
    players,
    winners: [ann.member],
  };
  expect(historyPageSchema.parse(await history.page())).toMatchObject({ entries: [entry], more: false });
  const opened = openedEntrySchema.parse(await history.open(id!));
  expect(opened).toMatchObject({ ...entry, view, match: { outcome: { winners: [0] } }, record: expect.any(String) });
  expect(JSON.stringify(opened)).not.toContain('present');
  expect(loadSave(await history.save(id!)).state).toMatchObject({ moves: RED_WINS });
  await expect(history.results(id!)).rejects.toMatchObject({ code: 'illegal' });
});

it('takes the entry back when a finish is undone, and makes one again when it is redone', async () => {
  const { rooms, guests, ann, bob, history } = await openMatch();
  await playColumns(guests, RED_WINS);
  await ann.act({ type: 'undo' });
  await bob.act({ type: 'answer', accept: true });
  expect(await history.list()).toEqual([]);
  expect((await rooms.store.loadWithAttachmentIds(ann.code))!.attachmentIds).toEqual([]);
  await playColumns(guests, '1');
  expect(await history.list()).toMatchObject([{ id: ann.match.entry, number: 1 }]);
});

it('makes none of a match that is abandoned, or loaded finished', async () => {
  const { ann, history } = await openMatch();
  await ann.act({ type: 'end-match' });
  await ann.act({ type: 'load', text: RED_WINS });
  expect(ann.match.outcome).not.toBeNull();
  expect(await history.list()).toEqual([]);
});

it('lists every match once, 50 at a time, also from a deleted entry on, and reads only the pages that it needs', async () => {
  const { rooms, guests, ann, history } = await openMatch();
  await playMatches(guests, 115);
  const read = vi.spyOn(rooms.store, 'attachment');
  const first = await history.page();
  expect(read).toHaveBeenCalledTimes(5);
  const last = first.entries.at(-1)!.id;
  await ann.act({ type: 'delete-history', entry: last });
  const second = await history.page({ before: last });
  const third = await history.page({ before: second.entries.at(-1)!.id });
  const pages = [first, second, third];
  expect(pages.map(({ entries, more }) => [entries.length, more])).toEqual([
    [50, true],
    [50, true],
    [15, false],
  ]);
  const numbers = pages.flatMap(({ entries }) => entries.map(({ number }) => number));
  expect(numbers).toEqual(Array.from({ length: 115 }, (_, place) => 115 - place));
  expect(await history.list({ before: '1' })).toEqual([]);
  expect(await history.list({ before: '9'.repeat(30) })).toHaveLength(50);
  await expect(history.list({ before: 'last' })).rejects.toMatchObject({ code: 'invalid' });
  for (const id of [last, '0', '116', '01', 'page-0-0']) {
    await expect(history.open(id)).rejects.toMatchObject({ code: 'not-found' });
  }
}, 60_000);

it('keeps the live room the same size however many matches it has seen', async () => {
  const { rooms, guests, ann } = await openMatch();
  const size = async () => JSON.stringify(await rooms.store.load(ann.code)).length;
  await playMatches(guests, 40);
  const early = await size();
  await playMatches(guests, 40);
  expect(await size()).toBeLessThan(1.02 * early);
}, 60_000);

it('takes a deleted entry off the standings once, even if its finish is then undone', async () => {
  const { guests, ann, bob, history, standings } = await openMatch();
  await playMatches(guests, 2);
  await playColumns(guests, RED_WINS);
  await ann.act({ type: 'delete-history', entry: '1' });
  await ann.act({ type: 'delete-history', entry: ann.match.entry });
  expect(await ann.attempt({ type: 'delete-history', entry: '1' })).toBe('not-found');
  await ann.act({ type: 'undo' });
  await bob.act({ type: 'answer', accept: true });
  expect(await history.list()).toMatchObject([{ number: 2, winners: [bob.member] }]);
  expect(standings()).toMatchObject([
    { name: 'Bob', played: 1, wins: 1 },
    { name: 'Ann', played: 1, wins: 0 },
  ]);
});

it('says so when the room is full, plays on, offers the match for download, and keeps it once there is space', async () => {
  const { historyEntries } = limits;
  Object.assign(limits, { historyEntries: 2 });
  onTestFinished(() => void Object.assign(limits, { historyEntries }));
  const { guests, ann, history, standings } = await openMatch();
  await playMatches(guests, 3);
  await playColumns(guests, RED_WINS);
  expect(ann.room.history.full).toBe('room');
  expect(standings()[0].played).toBe(4);
  expect(await history.list()).toMatchObject([{ number: 2 }, { number: 1 }]);
  expect((await history.files())['not-kept-4-connect-four/save.txt']).toContain('Parlour save file');
  await ann.act({ type: 'delete-history', entry: '1' });
  expect(ann.room.history.full).toBeUndefined();
  expect(await history.list()).toMatchObject([{ number: 4 }, { number: 2 }]);
});

it("stops at the server's size, which all rooms share, and deletes nothing", async () => {
  const { rooms, guests, ann, history } = await openMatch({ historyBytes: 4000 });
  await playMatches(guests, 9);
  const kept = await history.list();
  expect(kept.length).toBeGreaterThan(1);
  expect(kept.at(-1)!.number).toBe(1);
  expect(await rooms.store.attachmentBytes()).toBeLessThanOrEqual(4000);
  const others = await rooms.match('connect-four', 'Cy', 'Di');
  await playMatches(others, 1);
  expect([ann, others[0]].map(({ room }) => room.history.full)).toEqual(['server', 'server']);
  await ann.act({ type: 'delete-room' });
  await playMatches(others, 1);
  expect(others[0].room.history.full).toBeUndefined();
});

it('deletes a whole room for its host, and sends everyone away', async () => {
  const { rooms, guests, ann, bob } = await openMatch();
  await playMatches(guests, 1);
  expect(await bob.attempt({ type: 'delete-room' })).toBe('forbidden');
  await ann.act({ type: 'delete-room' });
  await rooms.clock.pass(0);
  expect([bob.closed, bob.all('dismissed')]).toMatchObject([true, [{ code: 'not-found' }]]);
  expect([await rooms.store.load(ann.code), await rooms.store.attachmentBytes()]).toEqual([undefined, 0]);
});
