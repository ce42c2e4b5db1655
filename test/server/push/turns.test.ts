import { expect, it } from 'vitest';
import type { Push } from '../../../server/rooms/live/dependencies.ts';
import { limits } from '../../../shared/limits.ts';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { drop, openRooms, playColumns, type Guest } from '../../support/rooms.ts';

const BOT = { type: 'add-bot', bot: { kind: 'random', seed: 1 } } as const;

function setUp(botDelayMs = 100) {
  /** As `ENDPOINT TYPE`. */
  const sent: string[] = [];
  const pushes: Push[] = [];
  const gone = new Set<string>();
  const rooms = openRooms({
    botDelayMs,
    pushes: {
      publicKey: async () => '',
      check() {},
      send(push) {
        const { endpoint } = push.subscription;
        pushes.push(push);
        sent.push(`${endpoint} ${push.message.type}`);
        if (gone.has(endpoint)) queueMicrotask(() => rooms.service.dropSubscription(push));
      },
    },
  });
  const subscribe = ({ code, token }: Membership, endpoint?: string) =>
    rooms.service.subscribe(code, token, endpoint ? { endpoint, keys: { p256dh: '', auth: '' } } : undefined);

  /** A page of this member that is out of view at first. */
  async function openHidden({ code, token }: Membership) {
    const client = { hidden: true, send() {}, close() {} };
    const session = await rooms.service.attach(code, token, client);
    return (hidden: boolean) => ((client.hidden = hidden), session.visibilityChanged());
  }

  async function addDevice(guest: Guest, pass = crypto.randomUUID()) {
    await guest.act({ type: 'offer-pass', pass });
    return rooms.service.addDevice(guest.code, { pass });
  }

  /** Ann is to move, and Ben takes pushes. */
  async function duel() {
    const guests = await rooms.match('connect-four', 'Ann', 'Ben');
    await subscribe(guests[1], 'ben');
    return guests;
  }
  return { rooms, sent, pushes, gone, subscribe, openHidden, addDevice, duel };
}

it('tells each device of an absent member once that a match has started, and once of a turn', async () => {
  const { rooms, sent, subscribe, addDevice } = setUp();
  const [ann, ben] = await rooms.lobby('connect-four', 'Ann', 'Ben');
  await Promise.all([subscribe(ann, 'ann'), subscribe(ben, 'phone'), subscribe(await addDevice(ben), 'laptop')]);
  ben.detach();
  await ann.act({ type: 'start' });
  await ann.move(drop(4));
  await ann.act({ type: 'chat', text: 'Your go' });
  await ann.act({ type: 'rename', name: 'Annie' });
  await rooms.clock.pass(60_000);
  expect(sent).toEqual(['phone start', 'laptop start', 'phone turn', 'laptop turn']);
  expect(JSON.stringify(ann.heard)).not.toContain('laptop');
});

it('tells writers and voters alike, in a game that hides who is waited for', async () => {
  const { rooms, sent, subscribe } = setUp();
  const guests = await rooms.match('last-laugh', 'Ann', 'Ben', 'Cy', 'Di');
  const [last, ...others] = guests;
  for (const [place, guest] of others.entries()) {
    await guest.move({ type: 'answer', text: `Answer ${place}` });
    await subscribe(guest, String(place));
    guest.detach();
  }
  await last.move({ type: 'answer', text: 'The last answer' });
  expect(last.match.view).toMatchObject({ phase: 'voting' });
  expect(sent).toEqual(['0 turn', '1 turn', '2 turn']);
});

it('counts a hidden page as out of view, unless another is in view', async () => {
  const { sent, openHidden, duel } = setUp();
  const [ann, ben] = await duel();
  await openHidden(ben);
  await playColumns([ann, ben], '12');
  expect(sent).toEqual([]);
  ben.detach();
  await ann.move(drop(1));
  expect(sent).toEqual(['ben turn']);
  expect(ann.room.members.map(({ online }) => online)).toEqual([true, true]);
});

it.each([
  ['is hidden', 1000, ['ben turn']],
  ['is hidden', 3000, []],
  ['drops', 12_000, ['ben turn']],
  ['drops', 16_000, []],
])('when a page %s %i ms into its turn, sends %j', async (what, ms, expected) => {
  const { rooms, sent, openHidden, duel } = setUp();
  const [ann, ben] = await duel();
  const setHidden = await openHidden(ben);
  if (what === 'is hidden') void (setHidden(false), ben.detach());
  else await rooms.restart();
  const [mover, page] = [await rooms.connect(ann), what === 'drops' ? await rooms.connect(ben) : undefined];
  await mover.move(drop(1));
  mover.detach();
  await rooms.clock.pass(ms);
  if (page) page.detach();
  else setHidden(true);
  await rooms.clock.pass(60_000);
  expect(sent).toEqual(expected);
  if (page) expect(rooms.service.liveRooms).toBe(0);
});

it('says nothing of a turn that was played just before leaving', async () => {
  const { rooms, sent, duel } = setUp();
  const [ann, ben] = await duel();
  await playColumns([ann, ben], '12');
  ben.detach();
  await rooms.clock.pass(60_000);
  expect(sent).toEqual([]);
});

it("does not tell of a turn again when someone else's resignation reopens it", async () => {
  const { rooms, sent, subscribe } = setUp();
  const [ann, ben, cy] = await rooms.lobby('tea-party', 'Ann', 'Ben', 'Cy');
  await subscribe(ann, 'ann');
  await ann.act({ type: 'pass-host', member: ben.member });
  ann.detach();
  await ben.act({ type: 'start' });
  await cy.act({ type: 'resign', seat: 2 });
  expect(sent).toEqual(['ann turn']);
});

it('tells a browser with two members in a vote once', async () => {
  const { rooms, sent, subscribe } = setUp();
  const [ann, ...others] = await rooms.lobby('quest', 'Ann', 'Ben', 'Cy');
  for (const other of others) await subscribe(other, 'shared').then(other.detach);
  await ann.act({ type: 'start' });
  await ann.move();
  expect(sent).toEqual(['shared turn']);
});

it("tells everyone who is away of a tournament's round", async () => {
  const { rooms, sent, subscribe } = setUp();
  const [ann, ...others] = await rooms.lobby('connect-four', 'Ann', 'Ben', 'Cy', 'Di');
  for (const other of others) await subscribe(other, other.member).then(other.detach);
  await ann.act({ type: 'start-tournament', format: 'round-robin' });
  if (!ann.room.match) await ann.act({ type: 'next-round' });
  expect(sent.map((each) => each.split(' ')[0]).sort()).toEqual(others.map(({ member }) => member).sort());
});

async function moveAndLeave({ rooms, subscribe }: ReturnType<typeof setUp>, endpoint?: string, settings = {}) {
  const [ann] = await rooms.lobby('connect-four', 'Ann');
  await subscribe(ann, endpoint);
  for (const intent of [BOT, { type: 'configure', settings }, { type: 'start' }] as const) await ann.act(intent);
  await ann.move(drop(4));
  ann.detach();
  await rooms.clock.pass(2 * limits.unattendedBotsMs);
  expect([rooms.service.liveRooms, rooms.clock.pending]).toEqual([0, 0]);
  const back = await rooms.connect(ann);
  return { moves: (back.match.view as { moves: string }).moves.length, deadline: back.match.deadline };
}

it('lets a bot answer someone who moves and leaves at once, and runs no timer meanwhile', async () => {
  const world = setUp();
  const found = await moveAndLeave(world, 'ann', { turnSeconds: 30 });
  expect(found).toEqual({ moves: 2, deadline: world.rooms.clock.now() + 30_000 });
  expect(world.sent).toEqual(['ann turn']);
});

it('leaves a bot waiting if nobody takes pushes, if there is a clock, or once it has taken too long', async () => {
  expect((await moveAndLeave(setUp())).moves).toBe(1);
  expect((await moveAndLeave(setUp(), 'ann', { clock: { seconds: 60, increment: 0 } })).moves).toBe(1);
  expect((await moveAndLeave(setUp(limits.unattendedBotsMs + 1), 'ann')).moves).toBe(1);
});

it("plays through several bots to another person's turn in an empty room", async () => {
  const { rooms, sent, subscribe } = setUp();
  const [ann] = await rooms.lobby('tea-party', 'Ann');
  for (let count = 0; count < 2; count++) await ann.act({ type: 'add-bot', bot: { kind: 'perfect' } });
  await subscribe(await rooms.service.join(ann.code, { name: 'Ben' }), 'ben');
  await ann.act({ type: 'start' });
  while (ann.match.waiting[0].seat === 0) await ann.move();
  ann.detach();
  await rooms.clock.pass(60_000);
  expect(sent).toEqual(['ben start', 'ben turn']);
});

it('ends a subscription when asked, when its service drops it, and with its token or member', async () => {
  const { rooms, gone, subscribe, addDevice, duel } = setUp();
  const [ann, ben] = await duel();
  const isStored = async () => (await rooms.store.load(ann.code))!.parts.room.includes('"endpoint"');
  await subscribe(ben);
  expect(await isStored()).toBe(false);

  await subscribe(ann, 'ann');
  for (let count = 0; count < limits.devicesPerMember; count++) await addDevice(ann);
  expect(await isStored()).toBe(false);

  await subscribe(ben, 'ben');
  gone.add('ben');
  ben.detach();
  await ann.move(drop(1));
  await rooms.clock.pass(0);
  expect(await isStored()).toBe(false);

  await subscribe(ben, 'new');
  expect(await isStored()).toBe(true);
  await ann.act({ type: 'remove-member', member: ben.member });
  expect(await isStored()).toBe(false);
  await expect(subscribe(ben, 'new')).rejects.toThrow('You are not a member');
});

it('finds that a push which has had to wait is news until its player looks, moves or turns pushes off', async () => {
  const { rooms, pushes, subscribe, openHidden, duel } = setUp();
  const [ann, ben] = await duel();
  ben.detach();
  await ann.move(drop(4));
  ann.detach();
  await rooms.clock.pass(60_000);
  expect(rooms.service.liveRooms).toBe(0);
  const isStillNews = () => rooms.service.isStillDue(pushes[0]);
  expect(await isStillNews()).toBe(true);

  await subscribe(ben);
  expect(await isStillNews()).toBe(false);
  await subscribe(ben, 'ben');
  const setHidden = await openHidden(ben);
  expect(await isStillNews()).toBe(true);
  setHidden(false);
  expect(await isStillNews()).toBe(false);
  setHidden(true);
  await ben.act({ type: 'move', decision: ann.room.match!.decision, seat: 1, move: drop(4) });
  expect(await isStillNews()).toBe(false);
});

it('finds that a push is no news once its room has gone', async () => {
  const { rooms, pushes, duel } = setUp();
  const [ann, ben] = await duel();
  ben.detach();
  await ann.move(drop(4));
  await ann.act({ type: 'delete-room' });
  expect(await rooms.service.isStillDue(pushes[0])).toBe(false);
});
