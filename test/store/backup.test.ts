import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { readRoom } from '../../server/rooms/encoding/parts.ts';
import { everyItem } from '../../server/store/backup/export.ts';
import { makeBackup, parseBackup, parseValues, type BackupItem } from '../../server/store/backup/format.ts';
import { restoreRooms, restoreValues } from '../../server/store/backup/import.ts';
import { isUnfinished } from '../../server/store/backup/unfinished.ts';
import { createMemoryStore } from '../../server/store/memory.ts';
import type { Store } from '../../server/store/store.ts';
import { damaged, fuzzing } from '../support/fuzzing.ts';

const listOf = (items: AsyncIterable<unknown>) => Readable.from(items).toArray();
const itemsOf = (rooms): BackupItem[] =>
  rooms.flatMap(({ attachments, ...room }) => [
    ...Object.entries(attachments).map(([attachment, text]) => ({ code: room.code, attachment, text })),
    room,
  ]);
async function roomsOf(items: AsyncIterable<BackupItem>) {
  const rooms: object[] = [];
  const attachments = new Map<string, string>();
  for await (const item of items) {
    if ('attachment' in item) attachments.set(item.attachment, item.text);
    else {
      rooms.push({ ...item, attachments: Object.fromEntries([...attachments].filter(([, text]) => text)) });
      attachments.clear();
    }
  }
  return rooms;
}
const write = (rooms, now = 0): Promise<string[]> => listOf(makeBackup(Readable.from(itemsOf(rooms)), now));
const read = (lines: string[], now = 0) => roomsOf(parseBackup(Readable.from(lines), now));
const restore = (store: Store, rooms, replace = false) =>
  restoreRooms(store, Readable.from(itemsOf(rooms)), { now: Date.now(), replace });
const room = (code: string, seq = 1, head = 'Ann') => ({
  code,
  seq,
  expiresAt: 8e12,
  parts: { head },
  attachments: { a: `by ${head}` },
});

test('any text comes back whole, from lines of printable ASCII', async () => {
  const keepsText = fc.asyncProperty(fc.string({ unit: 'binary' }), async (text) => {
    const rooms = [room('BCDFG', 1, text)];
    const lines = await write(rooms);
    for (const line of lines) expect(line).toMatch(/^[ -~]+\n$/);
    expect(await read(lines)).toEqual(rooms);
  });
  await fc.assert(keepsText, { seed: 1 });
});

test('a room comes back with the lifetime that it had left, however old the backup', async () => {
  const lines = await write([{ ...room('BCDFG'), expiresAt: 1500 }], 1000);
  expect(await read(lines, 9000)).toMatchObject([{ expiresAt: 9500 }]);
});

test('the time of a backup may be written in any zone, but not in none', async () => {
  const lines = await write([{ ...room('BCDFG'), expiresAt: 1500 }], 1000);
  const at = (time: string) => lines.with(0, lines[0].replace('1970-01-01T00:00:01.000Z', time));
  expect(await read(at('1970-01-01 05:30:01+05:30'))).toMatchObject([{ expiresAt: 500 }]);
  await expect(read(at('1970-01-01T00:00:01'))).rejects.toThrow('line 1 lacks "exportedAt"');
});

test('a damaged backup gives the same rooms, or a reason', async () => {
  const rooms = [room('BCDFG'), room('HJKMN', 2, 'Zoë')];
  const keepsRooms = fc.asyncProperty(damaged([(await write(rooms)).join('')]), (text) =>
    read(text.split('\n'))
      .then(
        // The first line's date has no checksum, and moves only the expiries.
        (found) => expect(found).toEqual(rooms.map((each) => ({ ...each, expiresAt: expect.any(Number) }))),
        (error) => expect(error.message).toMatch(/^(line \d+|it is|its last line) /),
      )
      .then(() => true),
  );
  await fc.assert(keepsRooms, fuzzing(1, 1000));
});

test('a backup that is cut anywhere is refused', async () => {
  const text = (await write([room('BCDFG'), room('HJKMN')])).join('').trimEnd();
  for (let end = 0; end < text.length; end++) await expect(read(text.slice(0, end).split('\n'))).rejects.toThrow();
});

test.each<[string, (lines: string[]) => string[]]>([
  ['line 2 has been changed', (lines) => lines.map((line) => line.replace('Ann', 'Amy'))],
  ['line 2 has been changed', (lines) => lines.map((line) => line.replace('"a"', '"b"'))],
  ['line 3 has been changed', (lines) => lines.map((line) => line.replace('"Ann', '"Amy'))],
  ['line 2 has been changed since it was exported, or a line before it is missing', (lines) => lines.toSpliced(1, 1)],
  ['line 5 follows attachments whose room is missing', (lines) => lines.toSpliced(4, 1)],
  ['line 1 has been changed', (lines) => lines.map((line) => line.replace('{}', '{"push":"x"}'))],
  ['counts 2 rooms, but it holds 1', (lines) => lines.toSpliced(1, 2)],
  ['line 5 repeats room BCDFG', (lines) => lines.toSpliced(3, 2, lines[1], lines[2])],
  ['line 7 comes after the end', (lines) => [...lines, ...lines]],
  ['line 1 is not the start of a backup', (lines) => lines.slice(1)],
])('a spoilt backup is refused: %s', async (reason, spoil) => {
  await expect(read(spoil(await write([room('BCDFG'), room('HJKMN')])))).rejects.toThrow(reason);
});

test('more rooms than one batch holds are all restored, and all exported', async () => {
  const rooms = Array.from({ length: 250 }, (_, index) => room(`ROOM${index}`, index + 1));
  const store = createMemoryStore();
  expect((await restore(store, rooms)).added).toHaveLength(250);
  expect(await roomsOf(everyItem(store))).toEqual(rooms);
});

test('replacing a room never lowers its seq', async () => {
  const store = createMemoryStore();
  await restore(store, [room('AHEAD', 9), room('BEHIND', 2)]);
  await restore(store, [room('AHEAD', 5, 'Bob'), room('BEHIND', 5, 'Bob')], true);
  expect(await roomsOf(everyItem(store))).toEqual([room('AHEAD', 10, 'Bob'), room('BEHIND', 5, 'Bob')]);
});

test('replacing a room leaves none of its parts and attachments behind', async () => {
  const store = createMemoryStore();
  await store.commit('BCDFG', 0, { ...room('BCDFG'), parts: { head: 'Bob', 'table:2': 'x' }, attachments: { b: 'x' } });
  await restore(store, [room('BCDFG')], true);
  expect(await roomsOf(everyItem(store))).toEqual([room('BCDFG', 2)]);
});

test('a room that is played in during its export is whole as of one commit', async () => {
  const store = createMemoryStore();
  const drawings = (from: number) => Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`d${from + at}`, 'x']));
  await restore(store, [{ ...room('BCDFG'), attachments: drawings(0) }]);
  const items = everyItem(store);
  const first = (await items.next()).value;
  const later = { ...room('BCDFG', 2, 'Bob'), attachments: drawings(100) };
  await restore(store, [later], true);
  const all = [first, ...(await listOf(items))];
  expect(await roomsOf(Readable.from(all))).toEqual([later]);

  const elsewhere = createMemoryStore();
  await restoreRooms(elsewhere, Readable.from(all), { now: 0, replace: false });
  expect(await roomsOf(everyItem(elsewhere))).toEqual([later]);
});

describe.each([
  ['many', 1700, 10],
  ['large', 60, 100_000],
])('a room with %s attachments', (_, count, length) => {
  const large = (prefix: string) => ({
    ...room('BCDFG', 100),
    attachments: Object.fromEntries(Array.from({ length: count }, (_, at) => [prefix + at, prefix.repeat(length)])),
  });
  const outcomeOf = async (...args: Parameters<typeof restore>) =>
    Object.entries(await restore(...args)).flatMap(([outcome, codes]) => codes.map(() => outcome));

  test('is added, recognised, kept and replaced, in small commits', async () => {
    const store = createMemoryStore();
    const commit = vi.spyOn(store, 'commit');
    const edited = { ...large('a'), attachments: { ...large('a').attachments, a0: 'edited' } };
    expect(await outcomeOf(store, [large('a')])).toEqual(['added']);
    expect(await outcomeOf(store, [large('a')], true)).toEqual(['identical']);
    expect(await outcomeOf(store, [edited])).toEqual(['kept']);
    expect(await outcomeOf(store, [large('b')])).toEqual(['kept']);
    expect(await roomsOf(everyItem(store))).toEqual([large('a')]);
    for (const other of [edited, large('b')]) {
      expect(await outcomeOf(store, [other], true)).toEqual(['replaced']);
      expect(await roomsOf(everyItem(store))).toEqual([{ ...other, seq: expect.any(Number) }]);
    }
    for (const [, , { attachments = {} }] of commit.mock.calls) {
      expect(Object.keys(attachments).length).toBeLessThanOrEqual(1000);
      expect(Object.values(attachments).join('').length).toBeLessThan(2.5e6);
    }
  });

  test('cannot be opened or exported while half imported, and the next import finishes it', async () => {
    const store = createMemoryStore();
    vi.spyOn(store, 'loadWithAttachmentIds').mockRejectedValueOnce(new Error('stopped'));
    await expect(restore(store, [large('a')])).rejects.toThrow('stopped');
    const half = (await store.load('BCDFG'))!;
    expect(isUnfinished(half)).toBe(true);
    const tryAgain = { problem: expect.objectContaining({ code: 'unavailable' }) };
    expect(() => readRoom('BCDFG', half)).toThrow(expect.objectContaining(tryAgain));
    expect(await roomsOf(everyItem(store))).toEqual([]);

    expect(await outcomeOf(store, [large('a')])).toEqual(['added']);
    expect(await roomsOf(everyItem(store))).toEqual([large('a')]);
  });
});

test("the server's values are carried, and overwrite others only when asked to", async () => {
  const values = await parseValues(makeBackup(Readable.from([]), 0, { push: 'old', other: 'old' }));
  const store = createMemoryStore();
  await store.value('push', () => 'new');
  expect(await restoreValues(store, values, false)).toEqual(['push']);
  expect(await store.values()).toEqual({ push: 'new', other: 'old' });
  await restoreValues(store, values, true);
  expect(await store.values()).toEqual({ push: 'old', other: 'old' });
});
