import { describe, expect, it, onTestFinished } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { usePlugins } from '../../support/games.ts';
import { counting } from '../../support/plugins.ts';
import { drop, openRooms, playColumns, RED_WINS, seated, type Guest } from '../../support/rooms.ts';

const claimOf = ({ room, member }: Guest) => room.members.find(({ id }) => id === member)?.claim;
const names = ({ room }: Guest) => room.players.map(({ name }) => name);
const confirm = ({ member }: Guest) => ({ type: 'answer-claim' as const, member, accept: true });

/** Ann hosts and Bob has won a match. One of them is offline in the next, and asks to be themselves on a new phone. */
async function asking(name: 'Ann' | 'Bob') {
  const rooms = openRooms();
  const [ann, bob, cy] = await rooms.match('connect-four', 'Ann', 'Bob', 'Cy');
  await playColumns([ann, bob], `7${RED_WINS}`);
  await ann.act({ type: 'rematch' });
  const old = name === 'Ann' ? ann : bob;
  old.detach();
  const phone = await rooms.join(ann.code, { name: name.toLowerCase() });
  expect(claimOf(phone)).toEqual({ player: old.member });
  expect(await (old === ann ? bob : ann).attempt(confirm(phone))).toBe('stale');
  await phone.act({ type: 'claim-player', player: old.member });
  return { rooms, ann, bob, cy, phone };
}

it('moves a player with their seat and score once the host confirms, and tells the room', async () => {
  const { ann, bob, cy, phone } = await asking('Bob');
  expect(await phone.attempt({ type: 'move', seat: 0, move: drop(4) })).toBe('forbidden');
  expect([await phone.attempt(confirm(phone)), await cy.attempt(confirm(phone))]).toEqual(['forbidden', 'forbidden']);
  await ann.act(confirm(phone));
  expect([names(ann), ann.room.seats[0]]).toEqual([['Ann', 'Bob', 'Cy'], { player: bob.member, member: phone.member }]);
  expect(cy.all('chat')).toMatchObject([{ name: 'Ann', notice: { type: 'player-moved', player: 'Bob' } }]);
  await playColumns([ann, phone], RED_WINS);
  await phone.act({ type: 'rename', name: 'Bobby' });
  expect(ann.all('scoreboard').at(-1)?.standings[0]).toEqual({ player: bob.member, name: 'Bobby', played: 2, wins: 2 });
});

it("lets a seated player confirm while the host is away, and never moves the host's role", async () => {
  const { rooms, ann, bob, cy, phone } = await asking('Ann');
  expect(await cy.attempt(confirm(phone))).toBe('forbidden');
  await bob.act(confirm(phone));
  expect([seated(bob), bob.room.host]).toEqual([['Bob', 'Ann'], ann.member]);
  await rooms.clock.pass(limits.hostGraceMs);
  expect(bob.room.owner).toBe(ann.member);
  const back = await rooms.connect(ann);
  await rooms.clock.pass(0);
  expect(back.room.host).toBe(ann.member);
});

it('lets the old device take the player back, and leaves the new one a player of its own', async () => {
  const { rooms, ann, bob, phone } = await asking('Bob');
  await ann.act(confirm(phone));
  const back = await rooms.connect(bob);
  await back.act({ type: 'reclaim-player', player: bob.member });
  expect([names(ann), ann.room.seats[0].member]).toEqual([['Ann', 'Bob', 'Cy', 'Bob 2'], bob.member]);
  expect(await phone.attempt({ type: 'reclaim-player', player: bob.member })).toBe('forbidden');
});

it.each(['reclaim-player', 'claim-player'] as const)(
  'lets the old device take the player back by %s a week later, when both have made way',
  async (type) => {
    const { rooms, ann, bob, cy, phone } = await asking('Bob');
    await ann.act(confirm(phone));
    await ann.act({ type: 'end-match' });
    phone.detach();
    await rooms.clock.pass(1000);
    rooms.clock.dateAhead += 7 * limits.absenceMs;
    const back = await rooms.connect(bob);
    expect([names(ann), claimOf(back)]).toEqual([['Ann', 'Cy'], { player: bob.member, name: 'Bob' }]);
    expect(await cy.attempt({ type: 'reclaim-player', player: bob.member })).toBe('forbidden');
    await back.act({ type, player: bob.member });
    expect([seated(ann), claimOf(back)]).toEqual([['Ann', 'Bob'], undefined]);
    const { room } = await rooms.connect(phone);
    expect(room.players.filter(({ id }) => id === bob.member)).toMatchObject([{ member: bob.member }]);
  },
);

it('gives the player back to the old device when the new one is removed', async () => {
  const { ann, bob, phone } = await asking('Bob');
  await ann.act(confirm(phone));
  await ann.act({ type: 'remove-member', member: phone.member });
  expect([ann.room.seats[0], ann.match.outcome]).toEqual([{ player: bob.member, member: bob.member }, null]);
});

describe('a player whose new device goes', () => {
  const bobIn = ({ room }: Guest) => room.players.find(({ name }) => name === 'Bob');
  const backOn = ({ member }: Guest) => ({ id: member, name: 'Bob', member, sitsOut: true });

  it('resigns if it leaves, and is back on the old one with their history once the match is put away', async () => {
    const { rooms, ann, bob, phone } = await asking('Bob');
    await ann.act(confirm(phone));
    await phone.act({ type: 'leave' });
    expect(ann.match.resigned).toEqual([0]);
    await ann.act({ type: 'rematch', fill: true });
    expect([bobIn(ann), seated(ann)]).toEqual([backOn(bob), ['Cy', 'Ann']]);
    expect(await rooms.service.entry(bob.code, bob.token, '1')).toMatchObject({ winners: [bob.member] });
  });

  it.each([
    ['a seat', 'Bob'],
    ['no seat', 'Cy'],
  ])('may open the match that its leaving ended, having had %s', async (_, name) => {
    const rooms = openRooms();
    const [ann, bob, cy] = await rooms.match('connect-four', 'Ann', 'Bob', 'Cy');
    const [old, leaver] = name === 'Bob' ? [bob, cy] : [cy, bob];
    old.detach();
    await leaver.act({ type: 'claim-player', player: old.member, beside: true });
    await ann.act(confirm(leaver));
    await leaver.act({ type: 'leave' });
    await ann.act({ type: 'end-match' });
    expect(await rooms.service.entry(old.code, old.token, '1')).toMatchObject({ winners: [ann.member] });
  });

  it('is back on an old device that has made way, which stays away until it connects', async () => {
    const { rooms, ann, bob, phone } = await asking('Bob');
    await ann.act(confirm(phone));
    rooms.clock.dateAhead += 2 * limits.absenceMs;
    await ann.act({ type: 'end-match' });
    await phone.act({ type: 'leave' });
    expect([names(ann), ann.room.members.length]).toEqual([['Ann', 'Cy'], 2]);
    expect(bobIn(await rooms.connect(bob))).toEqual({ id: bob.member, name: 'Bob', member: bob.member });
  });

  it('shows the old one no secrets if it is removed during a match that has them', async () => {
    usePlugins(counting());
    onTestFinished(() => usePlugins());
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby('counting', 'Ann', 'Bob', 'Cy');
    bob.detach();
    const phone = await rooms.join(ann.code, { name: 'Bob', claim: bob.member });
    await ann.act(confirm(phone));
    await ann.act({ type: 'start' });
    await ann.act({ type: 'remove-member', member: phone.member });
    expect(bobIn(ann)).toMatchObject({ member: phone.member, left: true });
    await ann.act({ type: 'end-match' });
    expect(bobIn(ann)).toEqual(backOn(bob));
  });

  it('is back on the old one if they are removed as a guest', async () => {
    const rooms = openRooms();
    const [ann, bob, cy] = await rooms.lobby('tea-party', 'Ann', 'Bob', 'Cy');
    bob.detach();
    await cy.act({ type: 'claim-player', player: bob.member, beside: true });
    await ann.act(confirm(cy));
    await cy.act({ type: 'remove-player', player: bob.member });
    expect([bobIn(ann), ann.room.queue]).toEqual([backOn(bob), [bob.member]]);
  });

  it('is gone for good once the old one has left too', async () => {
    const { rooms, ann, bob, phone } = await asking('Bob');
    await ann.act(confirm(phone));
    await ann.act({ type: 'end-match' });
    await phone.act({ type: 'leave' });
    await (await rooms.connect(bob)).act({ type: 'leave' });
    expect(names(ann)).toEqual(['Ann', 'Cy']);
  });
});

it('is refused once the player is online again', async () => {
  const { rooms, ann, bob, phone } = await asking('Bob');
  await rooms.connect(bob);
  expect(await ann.attempt(confirm(phone))).toBe('illegal');
  expect(claimOf(await rooms.join(ann.code, { name: 'Bob' }))).toBeUndefined();
});

it('gives a guest a device of their own, in place of the seat that it took in the lobby', async () => {
  const rooms = openRooms();
  const [ann, bob] = await rooms.lobby('tea-party', 'Ann', 'Bob');
  await bob.act({ type: 'add-seat', name: 'Kid' });
  const { player } = ann.room.seats[2];
  bob.detach();
  const phone = await rooms.join(ann.code, { name: 'Kid' });
  await phone.act({ type: 'claim-player', player });
  await ann.act(confirm(phone));
  expect(ann.room.seats.slice(2)).toEqual([{ player, member: phone.member }]);
  await (await rooms.connect(bob)).act({ type: 'reclaim-player', player });
  expect([ann.room.seats[2], seated(ann)]).toEqual([
    { player, member: bob.member, name: 'Kid' },
    ['Ann', 'Bob', 'Kid'],
  ]);
});

it('waits while a match with secrets runs', async () => {
  usePlugins(counting());
  onTestFinished(() => usePlugins());
  const rooms = openRooms();
  const [ann, bob] = await rooms.match('counting', 'Ann', 'Bob');
  bob.detach();
  const phone = await rooms.join(ann.code, { name: 'Bob' });
  await phone.act({ type: 'claim-player', player: bob.member });
  expect([ann.match.secret, await ann.attempt(confirm(phone))]).toEqual([true, 'illegal']);
  await ann.act({ type: 'end-match' });
  await ann.act(confirm(phone));
  expect(ann.room.seats[1].member).toBe(phone.member);
});

it('brings the new device to its table in a tournament', async () => {
  const rooms = openRooms();
  const guests = await rooms.lobby('connect-four', 'Ann', 'Bob', 'Cy', 'Di');
  const [ann] = guests;
  await ann.act({ type: 'start-tournament', format: 'round-robin' });
  const away = guests.find((guest) => guest.match.number !== ann.match.number)!;
  away.detach();
  const phone = await rooms.join(ann.code, { name: 'New' });
  await phone.act({ type: 'claim-player', player: away.member });
  await ann.act(confirm(phone));
  expect(phone.room.seats).toContainEqual({ player: away.member, member: phone.member });
});

it('leaves a device its own player when it asks for its guest back', async () => {
  const rooms = openRooms();
  const [ann, bob] = await rooms.lobby('tea-party', 'Ann', 'Bob');
  await bob.act({ type: 'add-seat', name: 'Kid' });
  const { player } = ann.room.seats[2];
  bob.detach();
  const phone = await rooms.join(ann.code, { name: 'Kid' });
  await phone.act({ type: 'claim-player', player });
  await ann.act(confirm(phone));
  phone.detach();
  await (await rooms.connect(bob)).act({ type: 'claim-player', player });
  await ann.act(confirm(bob));
  expect(seated(ann)).toEqual(['Ann', 'Bob', 'Kid']);
  await (await rooms.connect(phone)).act({ type: 'reclaim-player', player });
  expect(names(ann)).toEqual(['Ann', 'Bob', 'Kid']);
});

it('is offered to someone who rejoined early, once their old phone has gone', async () => {
  const rooms = openRooms();
  const [ann, bob] = await rooms.lobby('tea-party', 'Ann', 'Bob');
  const phone = await rooms.join(ann.code, { name: 'Bob' });
  expect(claimOf(phone)).toBeUndefined();
  bob.detach();
  expect(claimOf(phone)).toEqual({ player: bob.member });
});

it("waits for days after the page has closed, and shows in the host's summary", async () => {
  const { rooms, ann, bob, cy, phone } = await asking('Bob');
  for (const guest of [ann, cy, phone]) guest.detach();
  rooms.clock.dateAhead += 3 * limits.absenceMs;
  expect(await rooms.service.summarise(ann)).toMatchObject({ toConfirm: ['Bob'] });
  expect(await rooms.service.summarise(phone)).toMatchObject({ claimed: 'Bob' });
  await (await rooms.connect(ann)).act(confirm(phone));
  expect((await rooms.connect(phone)).room.seats[0]).toEqual({ player: bob.member, member: phone.member });
});

it.each([0, 2 * limits.absenceMs])('brings both people of a lost phone to one new one, %i ms later', async (ms) => {
  const rooms = openRooms();
  const [ann, bob] = await rooms.lobby('tea-party', 'Ann', 'Bob');
  await bob.act({ type: 'add-seat', name: 'Kid' });
  const kid = ann.room.seats[2].player;
  bob.detach();
  rooms.clock.dateAhead += ms;
  const phone = await rooms.join(ann.code, { name: 'Bob', claim: bob.member });
  await ann.act(confirm(phone));
  await phone.act({ type: 'claim-player', player: kid });
  await ann.act(confirm(phone));
  expect(ann.room.players.slice(1)).toMatchObject([
    { id: bob.member, member: phone.member },
    { id: kid, member: phone.member, guestOf: phone.member },
  ]);

  const old = await rooms.connect(bob);
  for (const player of [kid, bob.member]) await old.act({ type: 'reclaim-player', player });
  expect(ann.room.players.filter(({ member }) => member === bob.member)).toEqual([
    { id: bob.member, name: 'Bob', member: bob.member },
    { id: kid, name: 'Kid', member: bob.member, guestOf: bob.member },
  ]);
});

it("puts someone beside a device's own player, who stays", async () => {
  const rooms = openRooms();
  const [ann, bob, cy] = await rooms.lobby('tea-party', 'Ann', 'Bob', 'Cy');
  bob.detach();
  await cy.act({ type: 'claim-player', player: bob.member, beside: true });
  await ann.act(confirm(cy));
  expect(ann.room.seats.map(({ member }) => member)).toEqual([ann.member, cy.member, cy.member]);
});

it('answers the claim that the host saw, and gives a rival for the same player a name of their own', async () => {
  const rooms = openRooms();
  const [ann, bob, cy] = await rooms.lobby('tea-party', 'Ann', 'Bob', 'Cy');
  bob.detach();
  const phone = await rooms.join(ann.code, { name: 'Bob', claim: bob.member });
  const rival = await rooms.join(ann.code, { name: 'Bob', claim: bob.member });
  expect(await ann.attempt({ ...confirm(phone), player: cy.member })).toBe('stale');
  await ann.act({ ...confirm(phone), player: bob.member });
  expect([names(ann), claimOf(rival)]).toEqual([['Ann', 'Bob', 'Cy', 'Bob 2'], undefined]);
});
