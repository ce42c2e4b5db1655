import { describe, expect, it } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { openRooms, seated } from '../../support/rooms.ts';

const PASS = 'a-pass-of-at-least-128-bits';

describe('presence', () => {
  it('counts a member online until their last socket has gone, and stores nothing of it', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.match('connect-four', 'Ann', 'Bob');
    const { seq } = bob.room;
    const secondTab = await rooms.connect(ann);
    ann.detach();
    expect(bob.room.members[0].online).toBe(true);
    secondTab.detach();
    expect([bob.room.members[0].online, bob.room.seq]).toEqual([false, seq]);
  });

  it("closes a member's oldest socket to make way for one beyond the limit", async () => {
    const rooms = openRooms();
    const tabs = await rooms.lobby('quest', 'Ann');
    while (tabs.length <= limits.socketsPerMember) tabs.push(await rooms.connect(tabs[0]));
    expect(tabs.map(({ closed }) => closed)).toEqual([true, ...Array(limits.socketsPerMember).fill(false)]);
    expect(tabs[0].all('dismissed')).toMatchObject([{ code: 'rate-limited' }]);
  });
});

describe("the host's role", () => {
  it('goes to the longest seated when the host leaves', async () => {
    const [ann, bob, cy] = await openRooms().lobby('tea-party', 'Ann', 'Bob', 'Cy');
    await bob.act({ type: 'remove-seat', seat: 1 });
    await bob.act({ type: 'take-seat' });
    await ann.act({ type: 'leave' });
    expect([bob.room.host, seated(bob)]).toEqual([cy.member, ['Cy', 'Bob']]);
  });

  it('skips someone who is offline when the host leaves', async () => {
    const [ann, bob, cy] = await openRooms().lobby('tea-party', 'Ann', 'Bob', 'Cy');
    bob.detach();
    await ann.act({ type: 'leave' });
    expect(cy.room.host).toBe(cy.member);
  });

  it('passes on after two minutes offline, and comes back with the host', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.match('tea-party', 'Ann', 'Bob', 'Cy');
    await rooms.clock.pass(60_000);
    ann.detach();
    await rooms.clock.pass(119_999);
    expect(bob.room.host).toBe(ann.member);
    await rooms.clock.pass(1);
    expect(bob.room.host).toBe(bob.member);
    await rooms.connect(ann);
    await rooms.clock.pass(0);
    expect(bob.room.host).toBe(ann.member);
  });

  it('stays where it is when everyone comes back after a night away', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.match('tea-party', 'Ann', 'Bob');
    await rooms.restart();
    await rooms.clock.pass(8 * 3_600_000);
    const back = await rooms.connect(bob);
    await rooms.clock.pass(60_000);
    expect(back.room.host).toBe(ann.member);
  });

  it('can be passed on', async () => {
    const [ann, bob] = await openRooms().lobby('tea-party', 'Ann', 'Bob');
    await ann.act({ type: 'pass-host', member: bob.member });
    expect([await ann.attempt({ type: 'start' }), await bob.attempt({ type: 'start' })]).toEqual(['forbidden', 'ok']);
  });
});

describe('a member who goes', () => {
  it('is told when removed, and their token and pass stop working', async () => {
    const rooms = openRooms();
    const [ann, eve] = await rooms.lobby('tea-party', 'Ann', 'Eve');
    await eve.act({ type: 'offer-pass', pass: PASS });
    await ann.act({ type: 'remove-member', member: eve.member });
    await ann.act({ type: 'chat', text: 'Now we can talk' });
    expect([eve.closed, eve.heard.at(-1)?.[0], seated(ann)]).toEqual([true, 'dismissed', ['Ann']]);
    expect(await eve.attempt({ type: 'chat', text: 'Hello' })).toBe('unauthorized');
    await expect(rooms.connect(eve)).rejects.toMatchObject({ code: 'unauthorized' });
    await expect(rooms.service.addDevice(ann.code, { pass: PASS })).rejects.toMatchObject({ code: 'unauthorized' });
  });

  it('resigns by leaving a match, which the others play on', async () => {
    const [ann, bob] = await openRooms().match('tea-party', 'Ann', 'Bob', 'Cy');
    await ann.act({ type: 'leave' });
    expect(bob.match).toMatchObject({ resigned: [0], waiting: [{ seat: 1 }], outcome: null });
    expect(bob.room.seats[0]).toEqual({ player: ann.member, member: ann.member, name: 'Ann', left: true });
    await bob.act({ type: 'end-match' });
    expect(seated(bob)).toEqual(['Bob', 'Cy']);
  });

  it('can have their seat given to a bot or a watcher, and take it back if they were only offline', async () => {
    const rooms = openRooms();
    const [ann, bob, cy] = await rooms.match('connect-four', 'Ann', 'Bob', 'Cy');
    bob.detach();
    await ann.move();
    await ann.act({ type: 'give-seat', seat: 1, to: { bot: { kind: 'random', seed: 1 } } });
    await rooms.clock.pass(100);
    await ann.move();
    await ann.act({ type: 'give-seat', seat: 1, to: { member: cy.member } });
    await cy.move();
    const back = await rooms.connect(bob);
    await back.act({ type: 'reclaim-seat', seat: 1 });
    expect([seated(ann), ann.match.events.at(-1)?.n]).toEqual([['Ann', 'Bob'], 4]);

    await ann.act({ type: 'give-seat', seat: 1, to: { member: cy.member } });
    expect(await back.attempt({ type: 'reclaim-seat', seat: 1 })).toBe('forbidden');
  });

  it('holds up a vote for ten seconds and no longer', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.match('quest', 'Ann', 'Bob');
    while (ann.match.waiting[0].moves.length === 1) await ann.move();
    const { decision } = ann.match;
    await ann.move();
    await rooms.clock.pass(60_000);
    bob.detach();
    await rooms.clock.pass(9999);
    expect(ann.match.decision).toBe(decision);
    await rooms.clock.pass(1);
    expect(ann.match.events.at(-1)).toMatchObject({ type: 'decided' });
  });
});

describe('a pass for another device', () => {
  it('makes the same member with a token of its own, once, though the request may be repeated', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.match('tea-party', 'Ann');
    await ann.act({ type: 'offer-pass', pass: PASS });
    const redeem = (key: string) => rooms.service.addDevice(ann.code, { pass: PASS, key });
    const tablet = await redeem('tablet');
    expect([tablet.member, await redeem('tablet')]).toEqual([ann.member, tablet]);
    expect(tablet.token).not.toBe(ann.token);
    await expect(redeem('stranger')).rejects.toMatchObject({ code: 'unauthorized' });
    await (await rooms.connect(tablet)).move();
    await (await rooms.connect(ann)).move();
  });

  it("ends the oldest of a member's tokens once there are too many", async () => {
    const rooms = openRooms();
    const [ann] = await rooms.lobby('tea-party', 'Ann');
    const devices = [];
    while (devices.length < limits.devicesPerMember) {
      await ann.act({ type: 'offer-pass', pass: PASS });
      devices.push(await rooms.service.addDevice(ann.code, { pass: PASS }));
    }
    await expect(rooms.connect(ann)).rejects.toMatchObject({ code: 'unauthorized' });
    expect((await rooms.connect(devices[0])).room.host).toBe(ann.member);
  });

  it('runs out after five minutes', async () => {
    const rooms = openRooms();
    const [ann] = await rooms.lobby('tea-party', 'Ann');
    await ann.act({ type: 'offer-pass', pass: PASS });
    await rooms.clock.pass(5 * 60_000);
    await expect(rooms.service.addDevice(ann.code, { pass: PASS })).rejects.toThrow(/has run out/);
  });

  it('is never made for someone else, since its maker could open it and see their secrets', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby('tea-party', 'Ann', 'Bob');
    bob.detach();
    expect(await ann.attempt({ type: 'offer-pass', pass: PASS, member: bob.member })).toBe('forbidden');
    await expect(rooms.service.addDevice(ann.code, { pass: PASS })).rejects.toMatchObject({ code: 'unauthorized' });
    await ann.act({ type: 'offer-pass', pass: PASS, member: ann.member });
  });
});
