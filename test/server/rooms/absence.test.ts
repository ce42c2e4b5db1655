import { describe, expect, it } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { drop, openRooms, playColumns, RED_WINS, seated, type Guest } from '../../support/rooms.ts';

const HOUR = 3_600_000;
const WEEK = 7 * 24 * HOUR;
const PASS = 'a-pass-of-at-least-128-bits';
const KEY = 'a-key-of-at-least-128-bits-too';
const names = ({ room }: Guest) => room.players.map(({ name }) => name);

type Rooms = ReturnType<typeof openRooms>;

/** Everyone goes, the server stops, and only the calendar moves on. */
async function later(rooms: Rooms, guests: Guest[], ms = WEEK) {
  for (const guest of guests) guest.detach();
  await rooms.restart();
  rooms.clock.dateAhead += ms;
}

async function lookIn(rooms: Rooms, code: string, count: number, prefix: string) {
  const guests = [];
  for (let number = 0; number < count; number++) guests.push(await rooms.service.join(code, { name: prefix + number }));
  return guests;
}

describe('someone who has been away for over a day', () => {
  it('makes way, and is the same member and players again with the old token, even in a locked room', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby('tea-party', 'Ann', 'Bob');
    await bob.act({ type: 'add-player', name: 'Kid' });
    await ann.act({ type: 'configure', settings: { locked: true } });
    const { players } = ann.room;
    await later(rooms, [ann, bob]);
    const host = await rooms.connect(ann);
    expect([names(host), host.room.members.length, host.room.queue]).toEqual([['Ann'], 1, []]);
    expect(JSON.stringify(host.heard)).not.toContain('Bob');

    const back = await rooms.connect(bob);
    expect([back.room.players, seated(back)]).toEqual([players, ['Ann', 'Bob']]);
  });

  it('stays for less than a day, counted from when they left', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby('tea-party', 'Ann', 'Bob');
    await rooms.clock.pass(5 * HOUR);
    bob.detach();
    await rooms.clock.pass(0);
    await later(rooms, [ann], 23 * HOUR);
    expect(names(await rooms.connect(ann))).toEqual(['Ann', 'Bob']);
  });

  it('stays if they are the host, or seated in a running match, or have a seat kept in it', async () => {
    const rooms = openRooms();
    const guests = await rooms.match('connect-four', 'Ann', 'Bob', 'Cy', 'Di');
    const [ann, , cy] = guests;
    await ann.act({ type: 'give-seat', seat: 0, to: { member: cy.member }, keep: true });
    await later(rooms, guests);
    expect(names(await rooms.join(ann.code, { name: 'Eve' }))).toEqual(['Ann', 'Bob', 'Cy', 'Eve']);
  });

  it('is not dealt in by a host who never left', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby('tea-party', 'Ann', 'Bob', 'Cy');
    bob.detach();
    rooms.clock.dateAhead += WEEK;
    await ann.act({ type: 'start' });
    expect(seated(ann)).toEqual(['Ann', 'Cy']);
  });

  it.each([
    [{ type: 'rematch', fill: true }, ['Cy', 'Ann']],
    [{ type: 'set-game', game: 'tea-party' }, ['Ann', 'Cy']],
    [{ type: 'end-match' }, ['Ann']],
  ] as const)('loses the seat of a match that is over to %j', async (intent, seats) => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.match('connect-four', 'Ann', 'Bob', 'Cy');
    await playColumns([ann, bob], RED_WINS);
    bob.detach();
    rooms.clock.dateAhead += WEEK;
    await ann.act(intent);
    expect([seated(ann), names(ann)]).toEqual([seats, ['Ann', 'Cy']]);
  });

  it('gets the rematch of a slow game for two', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.match('connect-four', 'Ann', 'Bob');
    await playColumns([ann, bob], RED_WINS);
    await later(rooms, [ann, bob]);
    const host = await rooms.connect(ann);
    await host.act({ type: 'rematch', fill: true });
    expect(seated(host)).toEqual(['Bob', 'Ann']);
  });

  it('stays in a tournament that is under way, and makes way once it is over', async () => {
    const rooms = openRooms();
    const guests = await rooms.lobby('connect-four', 'Ann', 'Bob', 'Cy');
    await guests[0].act({ type: 'start-tournament', format: 'round-robin' });
    await later(rooms, guests);
    const host = await rooms.connect(guests[0]);
    expect(host.room.members).toHaveLength(3);
    await host.act({ type: 'end-tournament' });
    await host.act({ type: 'close-tournament' });
    expect([names(host), names(await rooms.connect(guests[1]))]).toEqual([['Ann'], ['Ann', 'Bob']]);
  });

  it('still has the room in Your games, which does not bring them back, and can make a link from there', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby('tea-party', 'Ann', 'Bob');
    await later(rooms, [ann, bob]);
    const host = await rooms.connect(ann);
    expect(await rooms.service.summarise(bob)).toMatchObject({ member: bob.member, name: 'Bob' });
    await rooms.service.offerPass(bob.code, bob.token, PASS);
    expect(names(host)).toEqual(['Ann']);
    expect(await rooms.service.addDevice(bob.code, { pass: PASS })).toMatchObject({ member: bob.member });
  });

  it('keeps their name from a newcomer, and is found by a repeated join', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.lobby('tea-party', 'Ann');
    const bob = await rooms.service.join(ann.code, { name: 'B"ob', key: KEY });
    await later(rooms, [ann]);
    const other = await rooms.join(ann.code, { name: 'b"ob' });
    expect(other.room.members[1]).toMatchObject({ name: 'b"ob 2', claim: { player: bob.member, name: 'B"ob' } });
    expect(await rooms.service.join(ann.code, { name: 'Bob', key: KEY })).toEqual(bob);
  });

  it('does not get a TV back once they have been removed', async () => {
    const rooms = openRooms();
    const [ann, eve] = await rooms.lobby('tea-party', 'Ann', 'Eve');
    const tv = await rooms.join(ann.code, { tv: true, openedBy: eve.token });
    await later(rooms, [ann, eve, tv]);
    await rooms.connect(eve);
    await (await rooms.connect(ann)).act({ type: 'remove-member', member: eve.member });
    await expect(rooms.connect(tv)).rejects.toMatchObject({ code: 'unauthorized' });
  });

  it('inherits the room, before any stranger, from a host who leaves', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby('tea-party', 'Ann', 'Bob');
    await later(rooms, [ann, bob]);
    const stranger = await rooms.service.join(ann.code, { name: 'Mal' });
    await (await rooms.connect(ann)).act({ type: 'leave' });
    expect((await rooms.connect(stranger)).room.host).toBe(bob.member);
  });

  it('is told that the room is full, and keeps their token for when it is not', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby('tea-party', 'Ann', 'Bob');
    await later(rooms, [ann, bob]);
    await lookIn(rooms, ann.code, limits.membersPerRoom - 1, 'Guest ');
    await expect(rooms.connect(bob)).rejects.toMatchObject({ code: 'illegal', key: 'room-full' });
    await later(rooms, []);
    expect(names(await rooms.connect(bob))).toEqual(['Ann', 'Bob']);
  });
});

it('never fills up with guests who looked in once, forgets the earliest past its limit, and writes none in a move', async () => {
  const rooms = openRooms();
  const [ann] = await rooms.lobby('connect-four', 'Ann');
  const weeks = [];
  while (weeks.length < limits.pastMembers / 50 + 1) {
    weeks.push(await lookIn(rooms, ann.code, 50, `W${weeks.length} `));
    rooms.clock.dateAhead += WEEK;
  }
  const bob = await rooms.join(ann.code, { name: 'Bob' });
  await ann.act({ type: 'start' });
  expect([seated(ann), ann.room.members.length]).toEqual([['Ann', 'Bob'], 2]);
  expect([await rooms.service.summarise(weeks[0][49]), await rooms.service.summarise(weeks[1][0])]).toMatchObject([
    'gone',
    { name: 'W1 0' },
  ]);

  const written: string[] = [];
  const { commit } = rooms.store;
  rooms.store.commit = (code, seq, change) => (written.push(...Object.keys(change.parts)), commit(code, seq, change));
  await ann.move(drop(4));
  await rooms.join(bob.code, { name: 'Cy' });
  expect(written).toContain('room');
  expect(written).not.toContain('past');
});

describe('when every browser has forgotten its seat', () => {
  it.each([0, WEEK])('the host lets the same people back, %i ms later', async (ms) => {
    const rooms = openRooms();
    const guests = await rooms.lobby('tea-party', 'Ann', 'Bob', 'Cy');
    const { code, players } = guests[0].room;
    await later(rooms, guests, ms);
    await rooms.service.offerHostPass(code, PASS);
    const host = await rooms.connect(await rooms.service.addDevice(code, { pass: PASS }));
    const { absent = [] } = await rooms.service.preview(code);
    expect(absent.map(({ name }) => name)).toEqual(['Bob', 'Cy']);

    const phones = [];
    for (const { name, player } of absent) phones.push(await rooms.join(code, { name, claim: player }));
    expect(names(host).join()).not.toContain('2');
    for (const { member } of phones) await host.act({ type: 'answer-claim', member, accept: true });
    await host.act({ type: 'start' });
    expect(host.room.seats).toEqual(
      [host, ...phones].map(({ member }, seat) => ({ member, player: players[seat].id })),
    );
  });

  it('a full room has space for all the new devices', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.lobby('tea-party', 'Ann');
    for (const { member: claim } of await lookIn(rooms, ann.code, limits.membersPerRoom - 1, 'Guest ')) {
      const { member } = await rooms.service.join(ann.code, { name: 'Me', claim });
      await ann.act({ type: 'answer-claim', member, accept: true });
    }
    expect(ann.room.players).toHaveLength(limits.membersPerRoom);
    await expect(rooms.service.join(ann.code, { name: 'Late' })).rejects.toMatchObject({ key: 'room-full' });
  });

  it('a locked room names nobody', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby('tea-party', 'Ann', 'Bob');
    bob.detach();
    await ann.act({ type: 'configure', settings: { locked: true } });
    expect((await rooms.service.preview(ann.code)).absent).toBeUndefined();
    await expect(rooms.join(ann.code, { name: 'Bob', claim: bob.member })).rejects.toMatchObject({ code: 'forbidden' });
  });

  it("the operator's link works once, and brings the host's player back from where it was moved", async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby('tea-party', 'Ann', 'Bob');
    ann.detach();
    const phone = await rooms.join(ann.code, { name: 'Ann', claim: ann.member });
    await bob.act({ type: 'answer-claim', member: phone.member, accept: true });
    await rooms.clock.pass(limits.hostGraceMs);
    await rooms.service.offerHostPass(ann.code, PASS);
    const { member } = await rooms.service.addDevice(ann.code, { pass: PASS });
    expect([bob.room.host, bob.room.owner, bob.room.seats[0]]).toEqual([
      member,
      undefined,
      { player: ann.member, member },
    ]);
    await expect(rooms.service.addDevice(ann.code, { pass: PASS })).rejects.toMatchObject({ code: 'unauthorized' });
  });
});
