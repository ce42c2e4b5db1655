import { describe, expect, it } from 'vitest';
import type { Id } from '../../../../server/games/pass-the-picture/state.ts';
import type { Options, View } from '../../../../shared/games/index.ts';
import { limits } from '../../../../shared/limits.ts';
import { openRooms, type Guest } from '../../../support/rooms.ts';

const viewOf = (guest: Guest) => guest.match.view as View<Id>;
const awaited = (guest: Guest) => guest.match.waiting.map(({ seat }) => seat);
const DRAWING = '11AAAA';

async function start(options: Options<Id>) {
  const rooms = openRooms();
  const guests = await rooms.lobby('pass-the-picture', 'Ann', 'Bo', 'Cy');
  await guests[0].act({ type: 'set-options', options });
  await guests[0].act({ type: 'start' });
  return { rooms, guests };
}

function handIn(guest: Guest, seat: number) {
  const isDrawn = guest.match.waiting.find((each) => each.seat === seat)?.moves[0].type === 'draw';
  return guest.move(isDrawn ? { type: 'draw', drawing: DRAWING } : { type: 'write', text: 'A cat' }, seat);
}

async function finishRound(guests: Guest[]) {
  for (const [seat, guest] of guests.entries()) await handIn(guest, seat);
}

async function toReveal(guests: Guest[]) {
  while (viewOf(guests[0]).phase !== 'reveal') await finishRound(guests);
}

describe('a round', () => {
  it('waits for the last one drawing while they are offline, and takes their work', async () => {
    const { rooms, guests } = await start({ pace: 'relaxed' });
    const [ann, bo, cy] = guests;
    await finishRound(guests);
    await finishRound([ann, bo]);
    cy.detach();
    await rooms.clock.pass(170_000);
    expect(viewOf(ann)).toMatchObject({ round: 1, phase: 'working' });
    await handIn(await rooms.connect(cy), 2);
    expect(viewOf(ann).hand).toMatchObject({ task: 'describe', given: { drawing: expect.any(String) } });
  });

  /** Cy hands in the first page and goes, so is offline when the second round begins. */
  async function withoutCy(options: Options<Id> = {}) {
    const { rooms, guests } = await start({ pace: 'untimed', ...options });
    const [ann, bo, cy] = guests;
    await handIn(cy, 2);
    cy.detach();
    await finishRound([ann, bo]);
    return { rooms, ann, bo, cy };
  }

  it('does not wait for someone who has been offline all through it, though it allows for a reload', async () => {
    const { rooms, ann, bo } = await withoutCy();
    await finishRound([ann, bo]);
    await rooms.clock.pass(limits.voteGraceMs - 1);
    expect(viewOf(ann).round).toBe(1);
    await rooms.clock.pass(1);
    expect(viewOf(ann)).toMatchObject({ round: 2, phase: 'working' });
  });

  it('waits two minutes for someone who was there for a moment of it, also after a restart', async () => {
    const { rooms, ann, bo, cy } = await withoutCy();
    const back = await rooms.connect(cy);
    await rooms.clock.pass(10);
    back.detach();
    await finishRound([ann, bo]);
    await rooms.restart();
    const host = await rooms.connect(ann);
    await rooms.clock.pass(limits.returnGraceMs + limits.dropOutGraceMs - 1);
    expect([viewOf(host).round, awaited(host)]).toEqual([1, [2]]);
    await rooms.clock.pass(1);
    expect(viewOf(host).round).toBe(2);
  });

  it('remembers through a restart who has been offline all through it', async () => {
    const { rooms, ann, bo } = await withoutCy();
    await finishRound([ann, bo]);
    await rooms.restart();
    const host = await rooms.connect(ann);
    await rooms.clock.pass(120_000);
    expect(viewOf(host).round).toBe(2);
  });

  it('counts the look as part of it', async () => {
    const { rooms, guests } = await start({ pace: 'untimed', picturesOnly: true });
    const [ann, bo, cy] = guests;
    await finishRound(guests);
    cy.detach();
    await rooms.clock.pass(10_000);
    await finishRound([ann, bo]);
    await rooms.clock.pass(limits.dropOutGraceMs - 1);
    expect(viewOf(await rooms.connect(cy))).toMatchObject({ round: 1, hand: { look: 'owed' } });
  });

  it('does not play itself out for a watcher when every player has gone', async () => {
    const { rooms, ann, bo } = await withoutCy();
    await finishRound([ann, bo]);
    const watcher = await rooms.join(ann.code, { name: 'Di' });
    for (const guest of [ann, bo]) guest.detach();
    await rooms.clock.pass(600_000);
    expect(viewOf(watcher).round).toBe(1);
  });

  it('refuses work that builds on an older draft, and takes work that names none', async () => {
    const [ann] = (await start({})).guests;
    const write = (text: string, revision?: number) =>
      ann.attempt({ type: 'move', seat: 0, move: { type: 'write', text, draft: true, revision } });
    expect([await write('A cat', 0), await write('A dog', 0)]).toEqual(['ok', 'illegal']);
    expect(await ann.attempt({ type: 'move', seat: 0, move: { type: 'clear', revision: 0 } })).toBe('illegal');
    expect(viewOf(ann).hand).toMatchObject({ draft: { text: 'A cat' }, revision: 1 });
    expect([await write('A cow'), await write('A hen', 7), await write('A pig', 7)]).toEqual(['ok', 'ok', 'illegal']);
  });
});

describe('a drawing that is on its way as the round closes', () => {
  async function closing() {
    const { rooms, guests } = await start({ pace: 'untimed', picturesOnly: true });
    const [ann, bo] = guests;
    await bo.move({ type: 'draw', drawing: DRAWING, draft: true }, 1);
    await ann.act({ type: 'host-move', move: { type: 'end-round' } });
    await ann.move({ type: 'wait' }, 0);
    return { rooms, ann, bo };
  }

  it('is waited for alone, also through a restart', async () => {
    const { rooms, ann, bo } = await closing();
    await rooms.clock.pass(14_000);
    expect([viewOf(bo).phase, awaited(bo)]).toEqual(['closing', [0]]);
    await rooms.restart();
    await rooms.clock.pass(600_000);
    const back = await rooms.connect(ann);
    await rooms.clock.pass(9000);
    await back.move({ type: 'draw', drawing: DRAWING, draft: true }, 0);
    const given = { drawing: expect.any(String) };
    expect(viewOf(await rooms.connect(bo))).toMatchObject({ round: 1, hand: { given } });
  });

  it('adds no time if it comes within the four seconds', async () => {
    const { rooms, ann } = await closing();
    await ann.move({ type: 'draw', drawing: DRAWING, draft: true }, 0);
    await rooms.clock.pass(4000);
    expect(viewOf(ann).round).toBe(1);
  });

  it('holds up the rest once, for 20 seconds', async () => {
    const { rooms, ann, bo } = await closing();
    await rooms.clock.pass(23_999);
    expect(await ann.attempt({ type: 'move', seat: 0, move: { type: 'wait' } })).toBe('illegal');
    expect(await bo.attempt({ type: 'move', seat: 1, move: { type: 'wait' } })).toBe('illegal');
    await rooms.clock.pass(1);
    expect(viewOf(ann).round).toBe(1);
  });
});

it('has no timer in a round or the reveal with no time limit, though the turn timer is on', async () => {
  const { rooms, guests } = await start({ pace: 'untimed' });
  const [ann] = guests;
  await ann.act({ type: 'configure', settings: { turnSeconds: 20 } });
  await rooms.clock.pass(600_000);
  expect([viewOf(ann).round, viewOf(ann).phase, ann.match.deadline]).toEqual([0, 'working', undefined]);
  await toReveal(guests);
  await rooms.clock.pass(600_000);
  expect(viewOf(ann)).toMatchObject({ reveal: { book: 0 }, books: [{ pages: [{}] }] });
});

it('gives a book to the next player who is online when its starter drops out, and turns no page itself', async () => {
  const { rooms, guests } = await start({});
  const [ann, bo, cy] = guests;
  await toReveal(guests);
  for (const guest of [ann, bo]) guest.detach();
  await rooms.clock.pass(limits.voteGraceMs + 2000);
  expect([awaited(cy), viewOf(cy).books[0].pages.length]).toEqual([[2], 1]);
  await cy.move({ type: 'turn-page', page: 0 }, 2);
  await (await rooms.connect(ann)).move({ type: 'turn-page', page: 1 }, 0);
  expect(viewOf(cy).books[0].pages).toHaveLength(3);
});
