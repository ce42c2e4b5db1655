import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import type { Store } from '../../server/store/store.ts';
import { soon } from '../support/soon.ts';

const HOUR = 3_600_000;
const expiresAt = Date.now() + HOUR;

export const newCode = () => randomUUID().slice(0, 8).toUpperCase();
export const room = (seq, parts = {}, expiry = expiresAt) => ({
  seq,
  expiresAt: expiry,
  parts: { head: `head ${seq}`, ...parts },
});
export const spyWatcher = () => ({ changed: vi.fn(), presence: vi.fn(), lagged: vi.fn(), available: vi.fn() });
export const looking = (...members: string[]) => members.map((member) => ({ member, hidden: false }));

async function codesOf(store: Store) {
  const codes: string[] = [];
  for await (const code of store.codes()) codes.push(code);
  return codes;
}

/** A room with the texts of all its attachments. */
async function loadWhole(store: Store, code: string) {
  const found = await store.loadWithAttachmentIds(code);
  if (!found) return undefined;
  const { attachmentIds, ...stored } = found;
  const texts = await Promise.all(attachmentIds.map(async (id) => [id, await store.attachment(code, id)]));
  return { ...stored, attachments: Object.fromEntries(texts) };
}

const AWKWARD_TEXT = 'a\nb\r\n\0 "q" \\ \'; DROP TABLE rooms; -- {x} é 茶 👩‍👩‍👧 \u202e';

/** What every store promises. `open` gives the same storage each time within a test, if it is `lasting`. */
export function keepsTheStoreContract(
  open: (clock: { now: () => number }) => Store | Promise<Store>,
  { lasting = true } = {},
) {
  let now = expiresAt - HOUR;
  const clock = { now: () => now };
  let store: Store;
  let code: string;
  beforeEach(async () => {
    store = await open(clock);
    code = newCode();
  });
  afterEach(() => store.close());

  test('a room that was never stored is not there', async () => {
    expect(await store.load(code)).toBeUndefined();
    expect(await store.commit(code, 1, room(2))).toBe(false);
    expect(await store.load(code)).toBeUndefined();
  });

  test('a room comes back as it was stored, whatever its text', async () => {
    const stored = room(1, { head: AWKWARD_TEXT, seq: 'a part, not the number', big: 'x'.repeat(300_000) });
    expect(await store.commit(code, 0, stored)).toBe(true);
    expect(await store.load(code)).toEqual(stored);
  });

  test('a commit replaces the parts that it names and leaves the others', async () => {
    await store.commit(code, 0, room(1, { members: 'Ann', chat: 'hello' }));
    await store.commit(code, 1, room(2));
    await store.commit(code, 2, room(3, { members: 'Ann, Ben', history: 'one match' }));
    expect(await store.load(code)).toEqual(room(3, { members: 'Ann, Ben', chat: 'hello', history: 'one match' }));
  });

  test('a part that is committed empty is deleted, whether old or new, small or large', async () => {
    await store.commit(code, 0, room(1, { first: 'a', never: '', kept: 'b', both: 'c' }));
    await store.commit(code, 1, room(2, { second: 'd', both: 'e', big: 'x'.repeat(9000) }));
    await store.commit(code, 2, room(3, { first: '', second: '', both: '', big: '', unknown: '' }));
    expect(await store.load(code)).toEqual(room(3, { kept: 'b' }));
  });

  test('after any run of commits, each part has its latest text', async () => {
    const text = fc.tuple(fc.constantFrom('x', '"', '茶'), fc.constantFrom(0, 5, 600, 1500, 5000));
    const change = fc.dictionary(fc.constantFrom('table:1', 'table:2', 'receipts:a', 'receipts:b', 'chat'), text);
    const latest = new Map<string, string>();
    for (const [seq, sizes] of fc.sample(change, { seed: 1, numRuns: 80 }).entries()) {
      const parts = Object.entries(sizes).map(([name, [letter, size]]) => [name, letter.repeat(size)] as const);
      await store.commit(code, seq, room(seq + 1, Object.fromEntries(parts)));
      for (const [name, each] of parts) latest.set(name, each);
      expect(await store.load(code)).toEqual(room(seq + 1, Object.fromEntries([...latest].filter(([, each]) => each))));
    }
  });

  test('attachments are written with their commit or not at all, and are read only by name', async () => {
    await store.commit(code, 0, { ...room(1), attachments: { a: AWKWARD_TEXT, b: 'gone', head: 'no part' } });
    await store.commit(code, 7, { ...room(8), attachments: { a: '', c: 'refused' } });
    await store.commit(code, 1, { ...room(2), attachments: { b: '', d: 'new' } });
    expect(await store.load(code)).toEqual(room(2));
    const read = await Promise.all(['a', 'b', 'c', 'constructor'].map((id) => store.attachment(code, id)));
    expect(read).toEqual([AWKWARD_TEXT, undefined, undefined, undefined]);
    expect(await store.attachment(newCode(), 'a')).toBeUndefined();
    const attachments = { a: AWKWARD_TEXT, d: 'new', head: 'no part' };
    expect(await loadWhole(store, code)).toEqual({ ...room(2), attachments });
  });

  test('a deleted room is gone with its attachments, and its watcher hears of it', async () => {
    const watcher = spyWatcher();
    await store.commit(code, 0, { ...room(1, { chat: 'old' }), attachments: { a: 'old' } });
    await store.watch(code, watcher);
    const count = await store.count();
    expect([await store.delete(code), await store.delete(code)]).toEqual([true, false]);
    await soon(() => expect(watcher.lagged).toHaveBeenCalled());
    expect(await store.count()).toBe(count - 1);
    expect(await store.commit(code, 1, room(2))).toBe(false);
    await store.commit(code, 0, room(1));
    expect(await loadWhole(store, code)).toEqual({ ...room(1), attachments: {} });
  });

  test("the attachments' bytes follow every write and deletion", async () => {
    // Earlier tests have left rooms in a store that they share.
    const before = await store.attachmentBytes();
    const comesTo = (bytes) => soon(async () => expect((await store.attachmentBytes()) - before).toBe(bytes));
    await store.commit(code, 0, { ...room(1, { chat: 'no attachment' }), attachments: { a: '茶', b: 'four' } });
    await comesTo(7);
    await store.commit(code, 9, { ...room(10), attachments: { c: 'refused' } });
    await store.commit(code, 1, { ...room(2), attachments: { a: 'x'.repeat(9000), b: '', never: '' } });
    await comesTo(9000);
    await store.delete(code);
    await comesTo(0);
  });

  test('the latest expiry up to a time is found', async () => {
    const far = expiresAt + 1e6 * HOUR;
    await Promise.all([1, 3, 5].map((hours) => store.commit(newCode(), 0, room(1, {}, far + hours * HOUR))));
    expect(await store.latestExpiry(far + 4 * HOUR)).toBe(far + 3 * HOUR);
    expect(await store.latestExpiry(far + 5 * HOUR)).toBe(far + 5 * HOUR);
    expect(await store.latestExpiry(-1)).toBeUndefined();
  });

  test('a value is made once, and only replaced on purpose', async () => {
    const made = await Promise.all([store.value(code, newCode), store.value(code, newCode)]);
    expect(made[1]).toBe(made[0]);
    expect(await store.value(code, () => expect.unreachable())).toBe(made[0]);
    await store.replaceValue(code, AWKWARD_TEXT);
    expect(await store.values()).toMatchObject({ [code]: AWKWARD_TEXT });
  });

  test('a value is deleted by only one of those who race, and not once its text has changed', async () => {
    await store.replaceValue(code, 'later');
    expect(await store.deleteValue(code, 'earlier')).toBe(false);
    const deleted = await Promise.all([store.deleteValue(code, 'later'), store.deleteValue(code, 'later')]);
    expect(deleted.sort()).toEqual([false, true]);
    expect(await store.values()).not.toHaveProperty(code);
  });

  test('a store that is nearly empty has space to spare', async () => {
    expect(await store.spareBytes(code)).toBeGreaterThan(1024 * 1024);
  });

  test('a room may start at any seq, as an imported one does', async () => {
    expect(await store.commit(code, 0, room(4_000_000_000))).toBe(true);
    expect(await store.commit(code, 4_000_000_000, room(4_000_000_001))).toBe(true);
  });

  test('a commit may raise the seq by more than one', async () => {
    await store.commit(code, 0, room(1));
    expect([await store.commit(code, 1, room(5)), await store.commit(code, 2, room(3))]).toEqual([true, false]);
    expect(await store.commit(code, 5, room(6))).toBe(true);
  });

  test.each([0, 1, 3])('a commit that expects seq %i of a room at 2 changes nothing', async (expected) => {
    await store.commit(code, 0, room(1, { chat: 'kept' }));
    await store.commit(code, 1, room(2));
    expect(await store.commit(code, expected, room(9, { chat: 'lost', other: 'lost' }, expiresAt + 1))).toBe(false);
    expect(await store.load(code)).toEqual(room(2, { chat: 'kept' }));
  });

  test('of commits that race, exactly one is stored', async () => {
    for (const seq of [0, 1]) {
      const racers = ['a', 'b', 'c', 'd'];
      const stored = await Promise.all(racers.map((by) => store.commit(code, seq, room(seq + 1, { by }))));
      expect(stored.filter(Boolean)).toHaveLength(1);
      expect(await store.load(code)).toEqual(room(seq + 1, { by: racers[stored.indexOf(true)] }));
    }
  });

  test("one room's conflict does not fail the commits made with it", async () => {
    const [before, after] = [newCode(), newCode()];
    const commits = [store.commit(before, 0, room(1)), store.commit(code, 7, room(8)), store.commit(after, 0, room(1))];
    expect(await Promise.all(commits)).toEqual([true, false, true]);
    expect([await store.load(before), await store.load(after)]).toEqual([room(1), room(1)]);
  });

  test('an expired room is gone, and a new room with its code inherits nothing', async () => {
    const soonGone = now + 1000;
    await store.commit(code, 0, { ...room(1, { chat: 'old secrets' }, soonGone), attachments: { a: 'old' } });
    now = soonGone - 1;
    expect(await store.load(code)).toMatchObject({ seq: 1 });
    now = soonGone;
    expect(await store.load(code)).toBeUndefined();
    expect(await codesOf(store)).not.toContain(code);
    expect(await store.attachment(code, 'a')).toBeUndefined();
    expect(await store.commit(code, 1, room(2, {}, soonGone))).toBe(false);
    expect(await store.commit(code, 1, room(2))).toBe(false);
    expect(await store.commit(code, 0, room(1))).toBe(true);
    expect(await loadWhole(store, code)).toEqual({ ...room(1), attachments: {} });
  });

  test('a commit moves the expiry, with all the parts and attachments', async () => {
    const witness = newCode();
    const soonGone = now + 1000;
    await Promise.all([
      store
        .commit(code, 0, { ...room(1, { chat: 'kept' }, soonGone), attachments: { a: 'kept' } })
        .then(() => store.commit(code, 1, room(2))),
      store.commit(witness, 0, room(1)).then(() => store.commit(witness, 1, room(2, {}, soonGone))),
    ]);
    now = soonGone;
    expect(await store.load(witness)).toBeUndefined();
    expect(await store.attachment(code, 'a')).toBe('kept');
    expect(await store.load(code)).toEqual(room(2, { chat: 'kept' }));
  });

  test('every room is counted and listed once', async () => {
    const countBefore = await store.count();
    const codes = Array.from({ length: 1200 }, newCode);
    await Promise.all(codes.map((each) => store.commit(each, 0, room(1, { chat: '' }))));
    await store.commit(codes[0], 1, room(2, {}, expiresAt + HOUR));
    await store.commit(codes[1], 0, room(1));
    expect(await store.count()).toBe(countBefore + codes.length);
    const ours = new Set(codes);
    expect((await codesOf(store)).filter((each) => ours.has(each)).sort()).toEqual(codes.sort());
  });

  test('a watcher is never told that its own members are elsewhere', async () => {
    const watcher = spyWatcher();
    const watch = await store.watch(code, watcher);
    watch.announce(looking('ann'));
    await store.commit(code, 0, room(1));
    watch.close();
    expect(watcher.presence.mock.calls.flat(2)).toEqual([]);
    expect(watcher.lagged).not.toHaveBeenCalled();
  });

  test('an open store is ready', async () => {
    expect(await store.ready()).toBe(true);
  });

  test('closing finishes the commits under way', async () => {
    const commit = store.commit(code, 0, room(1, { chat: 'hello' }));
    await store.close();
    expect(await commit).toBe(true);
    store = await open(clock);
    expect(await store.load(code)).toEqual(lasting ? room(1, { chat: 'hello' }) : undefined);
  });
}

/** What a store that several nodes use promises besides. */
export function keepsTheSharedContract(open: () => Promise<Store>) {
  let here: Store, there: Store, code: string;
  beforeEach(async () => {
    [here, there] = await Promise.all([open(), open()]);
    code = newCode();
  });
  afterEach(() => Promise.all([here.close(), there.close()]));

  test('of two nodes that commit at once, exactly one succeeds', async () => {
    expect(here.shared).toBe(true);
    for (let seq = 0; seq < 20; seq++) {
      const stored = await Promise.all([here, there].map((store) => store.commit(code, seq, room(seq + 1))));
      expect(stored.toSorted()).toEqual([false, true]);
    }
  });

  test("a watcher hears another node's commits in order, with only the changed parts, and no refused one", async () => {
    const watcher = spyWatcher();
    await here.watch(code, watcher);
    const changes = [room(1, { chat: AWKWARD_TEXT, empty: '', members: 'Ann' }), room(2), room(3, { chat: 'bye' })];
    for (const change of changes) {
      await there.commit(code, 99, room(100));
      await there.commit(newCode(), 0, room(1));
      await there.commit(code, change.seq - 1, { ...change, attachments: { a: 'not published' } });
    }
    await soon(() => expect(watcher.changed.mock.calls.flat()).toEqual(changes));
  });

  test('a watcher hears that another node has deleted the room', async () => {
    const watcher = spyWatcher();
    await there.commit(code, 0, room(1));
    await here.watch(code, watcher);
    await there.delete(code);
    await soon(() => expect(watcher.lagged).toHaveBeenCalled());
    expect(await here.load(code)).toBeUndefined();
  });

  test('nodes that make a value at once get the same one', async () => {
    const made = await Promise.all([here, there].map((store) => store.value(code, newCode)));
    expect(made[1]).toBe(made[0]);
  });

  test('a closed watch hears nothing, and a new watch of the room does', async () => {
    const [first, second] = [spyWatcher(), spyWatcher()];
    const watch = await here.watch(code, first);
    watch.close();
    await here.watch(code, second);
    watch.close();
    await there.commit(code, 0, room(1));
    await soon(() => expect(second.changed).toHaveBeenCalledWith(room(1)));
    expect(first.changed).not.toHaveBeenCalled();
  });

  test('presence reaches watchers that were there before and those that come after', async () => {
    const [early, late] = [spyWatcher(), spyWatcher()];
    const earlyWatch = await here.watch(code, early);
    expect(early.presence.mock.calls).toEqual([[[]]]);
    const remote = await there.watch(code, spyWatcher());
    remote.announce(looking('ann'));
    remote.announce(looking('ann', 'ben'));
    await soon(() => expect(early.presence).toHaveBeenLastCalledWith(looking('ann', 'ben')));

    earlyWatch.close();
    await here.watch(code, late);
    expect(late.presence.mock.calls).toEqual([[looking('ann', 'ben')]]);
    remote.close();
    await soon(() => expect(late.presence).toHaveBeenLastCalledWith([]));
  });

  test('a member is hidden only while their pages on all other nodes are', async () => {
    const [watcher, hidden] = [spyWatcher(), [{ member: 'ann', hidden: true }]];
    await here.watch(code, watcher);
    const third = await open();
    onTestFinished(() => third.close());
    const [phone, laptop] = [await there.watch(code, spyWatcher()), await third.watch(code, spyWatcher())];
    phone.announce(hidden);
    await soon(() => expect(watcher.presence).toHaveBeenLastCalledWith(hidden));
    laptop.announce(looking('ann'));
    await soon(() => expect(watcher.presence).toHaveBeenLastCalledWith(looking('ann')));
    laptop.announce(hidden);
    await soon(() => expect(watcher.presence).toHaveBeenLastCalledWith(hidden));
  });

  test('a member with sockets on two other nodes is online until both are gone', async () => {
    const watcher = spyWatcher();
    await here.watch(code, watcher);
    const third = await open();
    (await third.watch(code, spyWatcher())).announce(looking('ann', 'ben'));
    (await there.watch(code, spyWatcher())).announce(looking('ann', 'cat'));
    await soon(() => expect(watcher.presence).toHaveBeenLastCalledWith(looking('ann', 'ben', 'cat')));
    await third.close();
    await soon(() => expect(watcher.presence).toHaveBeenLastCalledWith(looking('ann', 'cat'), expect.any(Number)));
  });
}
