import { describe, expect, it } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { openRooms, playColumns, RED_WINS, seated } from '../../support/rooms.ts';

const PASS = 'a-pass-of-at-least-128-bits';
const KEY = 'a-key-of-at-least-128-bits-too';

describe('a kept seat', () => {
  it('is kept no longer once its player has another', async () => {
    const rooms = openRooms();
    const [ann, bob, cy] = await rooms.match('connect-four', 'Ann', 'Bob', 'Cy');
    bob.detach();
    await ann.act({ type: 'configure', settings: { winnerStays: true } });
    await ann.act({ type: 'give-seat', seat: 1, to: { member: cy.member } });
    const back = await rooms.connect(bob);
    await playColumns([ann, cy], `7${RED_WINS}`);
    await ann.act({ type: 'rematch', fill: true });
    expect([seated(ann), back.room.seats.map(({ keptFor }) => keptFor)]).toEqual([
      ['Cy', 'Bob'],
      [undefined, undefined],
    ]);
    expect(await back.attempt({ type: 'reclaim-seat', seat: 0 })).toBe('forbidden');
  });

  it('is kept when the host says so, for a player who seems online and through another stand-in', async () => {
    const [ann, bob, cy, di] = await openRooms().match('connect-four', 'Ann', 'Bob', 'Cy', 'Di');
    await ann.act({ type: 'give-seat', seat: 1, to: { member: cy.member }, keep: true });
    await ann.act({ type: 'give-seat', seat: 1, to: { player: di.member }, keep: true });
    expect([bob, cy].map(({ room }) => room.seats[1].keptFor)).toEqual([bob.member, cy.member]);
    await cy.act({ type: 'reclaim-seat', seat: 1 });
    await bob.act({ type: 'reclaim-seat', seat: 1 });
    expect(cy.room.seats[1]).toEqual({ player: bob.member, member: bob.member });
  });

  it('goes back to its player when the stand-in leaves', async () => {
    const [ann, bob, cy] = await openRooms().match('connect-four', 'Ann', 'Bob', 'Cy');
    bob.detach();
    await ann.act({ type: 'give-seat', seat: 1, to: { member: cy.member } });
    await cy.act({ type: 'leave' });
    expect([seated(ann), ann.match.outcome]).toEqual([['Ann', 'Bob'], null]);
  });
});

describe('whoever stands in for the host', () => {
  async function hostAway() {
    const rooms = openRooms();
    const [ann, bob, cy] = await rooms.lobby('tea-party', 'Ann', 'Bob', 'Cy');
    ann.detach();
    await rooms.clock.pass(limits.hostGraceMs);
    expect(bob.room).toMatchObject({ host: bob.member, owner: ann.member });
    return { rooms, ann, bob, cy };
  }

  it("cannot take the host's identity, role or place", async () => {
    const { ann, bob } = await hostAway();
    expect(await bob.attempt({ type: 'offer-pass', pass: PASS, member: ann.member })).toBe('forbidden');
    expect(await bob.attempt({ type: 'pass-host', member: bob.member })).toBe('forbidden');
    expect(await bob.attempt({ type: 'remove-member', member: ann.member })).toBe('forbidden');
  });

  it('gives the role back, whoever they have passed it to', async () => {
    const { rooms, ann, bob, cy } = await hostAway();
    await bob.act({ type: 'pass-host', member: cy.member });
    await cy.act({ type: 'pass-host', member: bob.member });
    await bob.act({ type: 'configure', settings: { locked: true } });
    const back = await rooms.connect(ann);
    await rooms.clock.pass(0);
    expect([back.room.host, back.room.owner]).toEqual([ann.member, undefined]);
  });
});

describe('a member who is removed', () => {
  it('takes along the TVs opened from their device, and from those', async () => {
    const rooms = openRooms();
    const [ann, eve] = await rooms.lobby('tea-party', 'Ann', 'Eve');
    const first = await rooms.join(ann.code, { tv: true, openedBy: eve.token });
    const second = await rooms.join(ann.code, { tv: true, openedBy: first.token });
    expect(ann.room.members.map(({ openedBy }) => openedBy)).toEqual([undefined, undefined, eve.member, eve.member]);
    await ann.act({ type: 'remove-member', member: eve.member });
    await ann.act({ type: 'chat', text: 'Private' });
    expect([first.closed, second.closed, second.all('chat'), ann.room.members.length]).toEqual([true, true, [], 1]);
  });

  it('does not get their ended token back with the same key', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.lobby('tea-party', 'Ann');
    const eve = await rooms.join(ann.code, { name: 'Eve', key: KEY });
    await ann.act({ type: 'remove-member', member: eve.member });
    const again = await rooms.service.join(ann.code, { name: 'Eve', key: KEY });
    expect(again.token).not.toBe(eve.token);
    expect(await rooms.service.join(ann.code, { name: 'Eve', key: KEY })).toEqual(again);
    await expect(rooms.connect(eve)).rejects.toMatchObject({ code: 'unauthorized' });
  });
});

it('lets only the host open a TV in a locked room', async () => {
  const rooms = openRooms();
  const [ann, bob] = await rooms.lobby('tea-party', 'Ann', 'Bob');
  await ann.act({ type: 'configure', settings: { locked: true } });
  await expect(rooms.join(ann.code, { tv: true, openedBy: bob.token })).rejects.toMatchObject({ code: 'forbidden' });
  expect((await rooms.join(ann.code, { tv: true, openedBy: ann.token })).room.members).toHaveLength(3);
});
