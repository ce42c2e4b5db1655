import { describe, expect, it, vi } from 'vitest';
import { FORMAT } from '../../../server/rooms/model/state.ts';
import { createMemoryStore } from '../../../server/store/memory.ts';
import type { Store, StoredRoom } from '../../../server/store/store.ts';
import { limits } from '../../../shared/limits.ts';
import { drop, openRooms, type Guest } from '../../support/rooms.ts';

const tap = { id: 'tap', type: 'move', seat: 0, move: drop(4) };

/** A match on a store whose commits the test can get between. */
async function intercepted(game: 'connect-four' | 'tea-party' = 'connect-four') {
  const memory = createMemoryStore();
  const hooks = { commit: (store: () => Promise<boolean>, _change: StoredRoom) => store() };
  const store: Store = { ...memory, commit: (...args) => hooks.commit(() => memory.commit(...args), args[2]) };
  const rooms = openRooms({ store });
  const [ann, bob] = await rooms.match(game, 'Ann', 'Bob');
  return { rooms, memory, hooks, ann, bob };
}

describe('stored, then shown', () => {
  it('tells nobody of a move until the store has it', async () => {
    const { rooms, hooks, ann, bob } = await intercepted();
    let release = () => {};
    hooks.commit = (store) => new Promise((resolve) => (release = () => resolve(store())));
    const order: unknown[] = [];
    const answered = ann.send(tap).then(() => order.push(ann.match.view));
    await rooms.clock.pass(1000);
    expect([order, bob.match.view]).toEqual([[], { moves: '', line: [] }]);
    release();
    await answered;
    expect(order).toEqual([{ moves: '4', line: [] }]);
  });

  it('answers `unavailable` and shows nothing when the store fails, and takes the same intent later', async () => {
    const { rooms, hooks, ann, bob } = await intercepted();
    hooks.commit = () => Promise.reject(new Error('The disk is full.'));
    expect(await ann.attempt(tap)).toBe('unavailable');
    await rooms.clock.pass(5000);
    expect((await rooms.connect(bob)).match.view).toMatchObject({ moves: '' });
    hooks.commit = (store) => store();
    expect(await ann.attempt(tap)).toBe('ok');
    expect(bob.match.view).toMatchObject({ moves: '4' });
  });

  it('shows a move that was stored though its commit seemed to fail, and does not play it twice', async () => {
    const { rooms, hooks, ann, bob } = await intercepted();
    const intent = { ...tap, decision: ann.match.decision };
    hooks.commit = (store) => store().then(() => Promise.reject(new Error('The connection was lost.')));
    expect(await ann.attempt(intent)).toBe('unavailable');
    await rooms.clock.pass(1000);
    expect(bob.match.view).toMatchObject({ moves: '4' });
    expect(await ann.send(intent)).toEqual({ ok: true, seq: bob.room.seq });
  });

  it('refuses what would overfill the queue of a room', async () => {
    const { hooks, ann } = await intercepted();
    hooks.commit = () => new Promise(() => {});
    for (let count = 0; count < limits.queuedPerRoom; count++) void ann.send({ type: 'chat', text: 'Hello' });
    expect(await ann.attempt(tap)).toBe('rate-limited');
  });
});

describe('a node whose copy lags behind a shared store', () => {
  /** Neither node hears what the other commits. */
  function twoNodes() {
    const store = { ...createMemoryStore(), shared: true };
    return [openRooms({ store }), openRooms({ store })];
  }

  it('loads the room before it refuses a move', async () => {
    const [first, second] = twoNodes();
    const [ann, bob] = await first.match('connect-four', 'Ann', 'Bob');
    const elsewhere = await second.connect(bob);
    await ann.move();
    expect(await elsewhere.attempt({ ...tap, seat: 1, decision: ann.match.decision })).toBe('ok');
  });

  it("drops its bot's answer to a question that has passed", async () => {
    const [first, second] = twoNodes();
    const [ann] = await first.lobby('connect-four', 'Ann');
    await ann.act({ type: 'add-bot', bot: { kind: 'random', seed: 1 } });
    await ann.act({ type: 'start' });
    await ann.move(drop(4));
    const elsewhere = await second.connect(ann);
    await ann.act({ type: 'undo' });
    await ann.move(drop(1));
    await second.clock.pass(100);
    expect(elsewhere.match.view).toMatchObject({ moves: '1' });
  });
});

describe('what is stored', () => {
  it("is only the table and the mover's receipts for a move, and no more for a late move with a full chat", async () => {
    const { hooks, ann, bob } = await intercepted('tea-party');
    for (let count = 0; count < limits.chatHistory; count++) await bob.act({ type: 'chat', text: 'x'.repeat(300) });
    const changes: StoredRoom[] = [];
    hooks.commit = (store, change) => (changes.push(change), store());
    while (!ann.match.outcome) await [ann, bob][ann.match.waiting[0].seat].move();
    changes.pop();
    expect(new Set(changes.map(({ parts }) => Object.keys(parts).join()))).toEqual(
      new Set([ann, bob].map(({ member }) => `head,table:0,receipts:${member}`)),
    );
    expect(Math.max(...changes.map(({ parts }) => Object.values(parts).join('').length))).toBeLessThan(1000);
  });

  it("keeps every member's receipts", async () => {
    const { rooms, ann, bob } = await intercepted();
    const everyone = [ann, bob, await rooms.join(ann.code, { name: 'Cy' }), await rooms.join(ann.code, { name: 'Di' })];
    const greet = (guests: Guest[]) =>
      Promise.all(guests.map((each) => each.send({ id: 'hello', type: 'chat', text: 'Hello' })));
    const answers = await greet(everyone);
    await ann.move();
    await rooms.restart();
    expect(await greet(await Promise.all(everyone.map(rooms.connect)))).toEqual(answers);
  });

  it.each([
    [limits.rememberedIntents - 1, 'ok'],
    [limits.rememberedIntents, 'stale'],
  ])('applies no repeat twice after %i intents from another tab', async (others, answer) => {
    const { rooms, ann } = await intercepted();
    const [tab, sentAfter] = [await rooms.connect(ann), ann.room.seq];
    const hello = { id: 'hello', type: 'chat', text: 'Hello' };
    await ann.send(hello);
    for (let count = 0; count < others; count++) await tab.act({ type: 'react', reaction: 'clap' });
    expect(await ann.attempt({ ...hello, sentAfter })).toBe(answer);
    expect(ann.all('chat').filter(({ text }) => text === 'Hello')).toHaveLength(1);
    expect(await ann.attempt({ ...hello, id: 'never arrived', sentAfter: ann.room.seq })).toBe('ok');
  });

  it('is refused and left alone if it comes from a newer release', async () => {
    const { rooms, memory, ann } = await intercepted();
    await rooms.restart();
    const stored = (await memory.load(ann.code))!;
    const newer = {
      ...stored,
      parts: { ...stored.parts, head: stored.parts.head.replace(`"format":${FORMAT}`, `"format":${FORMAT + 1}`) },
    };
    await memory.commit(ann.code, stored.seq, newer);
    await expect(rooms.connect(ann)).rejects.toThrow(/newer release/);
    await expect(rooms.service.join(ann.code, { name: 'Cy' })).rejects.toThrow(/newer release/);
    expect(await memory.load(ann.code)).toEqual(newer);
  });

  it('wins over memory when a backup is restored, and clients are made to reconnect', async () => {
    const { rooms, memory, ann, bob } = await intercepted();
    const backup = (await memory.load(ann.code))!;
    await ann.move();
    await memory.commit(ann.code, ann.room.seq, backup);
    expect(await bob.attempt({ ...tap, seat: 1 })).toBe('stale');
    expect([ann.closed, bob.closed]).toEqual([true, true]);
    expect((await rooms.connect(bob)).room.seq).toBe(backup.seq);
  });
});

it('stores the changes that wait behind a commit together, and shows and answers none before', async () => {
  const rooms = openRooms();
  const [ann, bob] = await rooms.match('connect-four', 'Ann', 'Bob');
  const { seq } = ann.room;
  const { commit } = rooms.store;
  const held: (() => void)[] = [];
  const spy = vi.spyOn(rooms.store, 'commit').mockImplementation(async (...args) => {
    await new Promise<void>((release) => held.push(release));
    return commit(...args);
  });
  const answered: string[] = [];
  const send = (intent: object) => void bob.attempt(intent).then((code) => answered.push(code));
  for (const text of ['a', 'b', 'c']) send({ type: 'chat', text });
  send({ type: 'end-match' });
  await rooms.clock.pass(0);
  held[0]();
  await rooms.clock.pass(0);
  expect([answered, ann.all('chat').length]).toEqual([['ok'], 1]);
  held[1]();
  await rooms.clock.pass(0);
  expect([answered, ann.all('chat').map(({ text }) => text)]).toEqual([
    ['ok', 'ok', 'ok', 'forbidden'],
    ['a', 'b', 'c'],
  ]);
  expect(spy.mock.calls.map(([, from, change]) => [from, change.seq])).toEqual([
    [seq, seq + 1],
    [seq + 1, seq + 3],
  ]);
});

describe('answers that arrive together', () => {
  it('reach each member as one message, before their senders are answered', async () => {
    const guests = await openRooms().match('last-laugh', ...Array.from({ length: 12 }, (_, seat) => `P${seat}`));
    const [watching, first, ...others] = guests;
    const handIn = async (guest: Guest) => {
      const answer = await guest.send({
        type: 'move',
        seat: guests.indexOf(guest),
        move: { type: 'answer', text: 'Cheese' },
      });
      return answer.ok && guest.room.seq >= answer.seq;
    };
    const heard = watching.heard.length;
    // The first has the queue to itself, and the others wait together behind it.
    expect(await Promise.all([first, ...others].map(handIn))).not.toContain(false);
    expect(watching.heard.length - heard).toBe(2);
    expect(watching.match.view.finished).toHaveLength(11);
  });
});
