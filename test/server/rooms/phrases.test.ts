import { describe, expect, it } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { openRooms, type Guest } from '../../support/rooms.ts';

const game = 'last-laugh';
const own = (count: number) => Array.from({ length: count }, (_, place) => `Our joke ${place}`);
const set = (fields: object) => ({ type: 'set-phrases' as const, game, phrases: [], ...fields });
const seenBy = ({ heard }: Guest) => new Set(JSON.stringify(heard).match(/Our joke \d+/g));

async function lobby() {
  const rooms = openRooms();
  const [ann, bo, cy] = await rooms.lobby(game, 'Ann', 'Bo', 'Cy');
  return { rooms, ann, bo, cy };
}

describe("a room's own phrases", () => {
  it('show as a count until they are dealt, and outlast a change of game and a restart', async () => {
    const { rooms, ann, bo } = await lobby();
    await ann.act(set({ phrases: own(20), only: true }));
    expect(bo.room.phrases).toEqual({ [game]: { count: 20, only: true } });
    await ann.act({ type: 'set-game', game: 'quest' });
    await ann.act({ type: 'set-game', game });
    expect([seenBy(ann).size, seenBy(bo).size]).toEqual([0, 0]);
    await rooms.restart();
    const [host, player] = [await rooms.connect(ann), await rooms.connect(bo)];
    await host.act({ type: 'start' });
    expect(seenBy(player).size).toBe(1);
  });

  it('are tidied, added to without repeats, replaced and deleted', async () => {
    const { ann } = await lobby();
    await ann.act(set({ phrases: [' A  cat ', '', 'a cat', 'A dog'], only: true }));
    await ann.act(set({ phrases: ['A DOG', 'A fish'], add: true }));
    expect(ann.room.phrases).toEqual({ [game]: { count: 3, only: true } });
    await ann.act(set({ phrases: ['A bird'] }));
    expect(ann.room.phrases).toEqual({ [game]: { count: 1, only: false } });
    await ann.act(set({}));
    expect(ann.room.phrases).toBeUndefined();
  });

  it.each([
    [{ phrases: [`A long one ${'x'.repeat(200)}`] }, /^"A long one x.* is too long. The most is 120 characters/],
    [{ phrases: ['Red \x1b[31m'] }, /cannot be shown/],
    [{ phrases: own(limits.ownPhrases), add: true }, /at most 2000 phrases/],
    [{ phrases: own(1000).map((text) => text.padEnd(110, '!')) }, /100000 characters/],
    [{ phrases: ['A cat'], game: 'quest' }, /takes no list/],
  ])('stay as they were after refusal %#, which names the cause', async (fields, cause) => {
    const { ann } = await lobby();
    await ann.act(set({ phrases: ['A cat'] }));
    expect(await ann.send(set(fields))).toMatchObject({ error: { message: expect.stringMatching(cause) } });
    expect(ann.room.phrases).toEqual({ [game]: { count: 1, only: false } });
  });

  it('can be read back by the host, but not by a player, a TV or a stand-in', async () => {
    const { rooms, ann, bo, cy } = await lobby();
    const tv = await rooms.join(ann.code, { tv: true, openedBy: ann.token });
    const readBy = ({ code, token }: Guest, id = game) => rooms.service.phrases(code, token, id);
    await ann.act(set({ phrases: own(3) }));
    expect(await readBy(ann)).toEqual(own(3));
    expect(await readBy(ann, 'pass-the-picture')).toEqual([]);
    await expect(readBy(ann, 'constructor')).rejects.toMatchObject({ code: 'invalid' });
    ann.detach();
    await rooms.clock.pass(limits.hostGraceMs + 1000);
    expect(cy.room.host).toBe(bo.member);
    for (const other of [bo, cy, tv]) await expect(readBy(other)).rejects.toMatchObject({ code: 'forbidden' });
  });

  it('can be added to by a stand-in, but only the host can replace them', async () => {
    const { rooms, ann, bo, cy } = await lobby();
    await ann.act(set({ phrases: own(3) }));
    expect(await bo.attempt(set({ phrases: ['A cat'], add: true }))).toBe('forbidden');
    ann.detach();
    await rooms.clock.pass(limits.hostGraceMs + 1000);
    expect(cy.room.host).toBe(bo.member);
    expect(await bo.attempt(set({}))).toBe('forbidden');
    await bo.act(set({ phrases: ['A cat'], add: true }));
    expect(cy.room.phrases).toEqual({ [game]: { count: 4, only: false } });
  });
});
