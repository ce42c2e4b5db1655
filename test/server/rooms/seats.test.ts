import { describe, expect, it } from 'vitest';
import { withSeen } from '../../../client/connection/seen.ts';
import type { Bot } from '../../../shared/games/index.ts';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import { botName, seatName } from '../../../shared/protocol/seats.ts';
import { openRooms, seated } from '../../support/rooms.ts';

const perfect = { kind: 'perfect' } as const;

describe('an intent that says what its sender saw', () => {
  it('does not unseat another player after the seats have moved up, and is stale before it is forbidden', async () => {
    const [ann, bob, cy] = await openRooms().lobby('tea-party', 'Ann', 'Bob', 'Cy');
    const tap = withSeen({ type: 'remove-seat', seat: 1 }, ann.room);
    await bob.act(tap);
    for (const guest of [ann, bob, cy]) expect(await guest.attempt(tap)).toBe('stale');
    expect(seated(ann)).toEqual(['Ann', 'Cy']);
  });

  it('frees one seat for a double tap, even of two bots alike, and does not mind a newcomer', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.lobby('tea-party', 'Ann');
    for (const bot of [perfect, perfect]) await ann.act({ type: 'add-bot', bot });
    const tap = withSeen({ type: 'remove-seat', seat: 1 }, ann.room);
    await rooms.join(ann.code, { name: 'Bob' });
    expect(await Promise.all([ann.attempt(tap), ann.attempt(tap)])).toEqual(['ok', 'stale']);
    expect(seated(ann)).toEqual(['Ann', 'perfect', 'Bob']);
  });

  it.each<IntentBody>([
    { type: 'end-match' },
    { type: 'rematch' },
    { type: 'set-game', game: 'quest' },
    { type: 'shuffle-seats' },
    { type: 'arrange-seats', order: [1, 0] },
    { type: 'remove-seat', seat: 1 },
    { type: 'give-seat', seat: 1, to: { bot: perfect } },
  ])('does not reach a later match: $type', async (intent) => {
    const [ann] = await openRooms().match('tea-party', 'Ann', 'Bob');
    const old = withSeen(intent, ann.room);
    await ann.act({ type: 'end-match' });
    await ann.act({ type: 'start' });
    await ann.act({ type: 'resign', seat: 0 });
    expect([await ann.attempt(old), await ann.attempt(withSeen(intent, ann.room))]).toEqual(['stale', 'ok']);
  });
});

describe('a result', () => {
  it('is put away only by the host, who can seat a late-comer', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.match('tea-party', 'Ann', 'Bob');
    const cy = await rooms.join(ann.code, { name: 'Cy' });
    await bob.act({ type: 'resign', seat: 1 });
    const refusal = { error: { code: 'forbidden', message: expect.stringContaining('only the host') } };
    expect(await cy.send({ type: 'take-seat' })).toMatchObject(refusal);
    expect(await cy.send({ type: 'add-seat', name: 'Kid' })).toMatchObject(refusal);
    expect(await bob.send({ type: 'remove-seat', seat: 1 })).toMatchObject(refusal);
    expect(ann.match.outcome).toEqual({ winners: [0] });
    await ann.act({ type: 'take-seat', member: cy.member });
    await ann.act({ type: 'start' });
    expect(seated(ann)).toEqual(['Ann', 'Bob', 'Cy']);
  });

  it('stays when a player takes a kept seat back for the rematch', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.match('tea-party', 'Ann', 'Bob');
    bob.detach();
    await ann.act({ type: 'give-seat', seat: 1, to: { bot: perfect } });
    await ann.act({ type: 'resign', seat: 0 });
    await (await rooms.connect(bob)).act({ type: 'reclaim-seat', seat: 1 });
    await ann.act({ type: 'rematch' });
    expect(seated(ann)).toEqual(['Bob', 'Ann']);
  });
});

it.each([
  [1, 2],
  [2, 1],
])('gives a member and their guest their names back with seats %i and %i', async (...order) => {
  const rooms = openRooms();
  const [bob, ann, cy] = await rooms.lobby('tea-party', 'Bob', 'Ann', 'Cy');
  await cy.act({ type: 'remove-seat', seat: 2 });
  await ann.act({ type: 'add-seat', name: 'Kid' });
  await bob.act({ type: 'start' });
  ann.detach();
  for (const seat of order) await bob.act({ type: 'give-seat', seat, to: { bot: perfect } });
  await bob.act({ type: 'give-seat', seat: 2, to: { member: cy.member } });
  await rooms.join(bob.code, { name: 'Kid' });
  await rooms.restart();
  const back = await rooms.connect(ann);
  for (const seat of order) await back.act({ type: 'reclaim-seat', seat });
  expect([seated(back), back.room.members.at(-1)?.name]).toEqual([['Bob', 'Ann', 'Kid'], 'Kid 2']);
});

describe("a person with a bot's name", () => {
  it('is told from the bot, whichever comes first', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.lobby('tea-party', 'Perfect bot');
    for (const bot of [perfect, perfect]) await ann.act({ type: 'add-bot', bot });
    await rooms.join(ann.code, { name: 'Perfect B\u043et 2' });
    await ann.act({ type: 'add-seat', name: 'Talbot' });
    expect(ann.room.seats.map((_, seat) => seatName(ann.room, seat))).toEqual([
      'Perfect bot (guest)',
      'Perfect bot',
      'Perfect bot 2',
      'Perfect B\u043et 2 (guest)',
      'Talbot',
    ]);
  });

  it.each<Bot>([
    { kind: 'random', seed: 1 },
    { kind: 'minimax', depth: 12 },
    { kind: 'level', level: 4 },
  ])('is marked for a $kind bot too', async (bot) => {
    const [ann] = await openRooms().lobby('connect-four', botName(bot));
    expect(seated(ann)).toEqual([`${botName(bot)} (guest)`]);
  });
});
