import { describe, expect, it } from 'vitest';
import { createMemoryStore } from '../../../server/store/memory.ts';
import type { Store, Watcher } from '../../../server/store/store.ts';
import { limits } from '../../../shared/limits.ts';
import { timeLeft } from '../../../shared/protocol/clock.ts';
import { drop, openRooms, type Guest } from '../../support/rooms.ts';

const { lagMs, returnGraceMs } = limits;
const MINUTE = { seconds: 60, increment: 0 };

/** Rooms on a store that the test can slow down, take away, and speak for. */
function openShakyRooms() {
  const memory = createMemoryStore({ now: () => rooms.clock.now() });
  const state = { commitMs: 0, isAway: false, watcher: undefined as Watcher | undefined };
  async function reach<Value>(ms: number, operation: () => Promise<Value>) {
    if (ms > 0) await new Promise<void>((resolve) => rooms.clock.after(ms, resolve));
    return state.isAway ? Promise.reject(new Error('The store is away.')) : operation();
  }
  const store: Store = {
    ...memory,
    load: (code) => reach(0, () => memory.load(code)),
    commit: (...args) => reach(state.commitMs, () => memory.commit(...args)),
    watch: (code, watcher) => reach(0, () => memory.watch(code, (state.watcher = watcher))),
  };
  const ignore = () => undefined;
  const rooms = openRooms({ store, log: { debug: ignore, warn: ignore, error: ignore } });
  const { now } = rooms.clock;
  return {
    rooms,
    state,
    pass: (ms: number) => rooms.clock.pass(ms),
    leftFor: ({ match }: Guest) => timeLeft(match, now()),
    /** `meanwhile` happens as the store goes. */
    async outage(ms: number, meanwhile: () => void = ignore) {
      state.isAway = true;
      state.watcher!.available(false);
      meanwhile();
      await rooms.clock.pass(ms);
      state.isAway = false;
      state.watcher!.lagged();
      state.watcher!.available(true);
      await rooms.clock.pass(0);
    },
  };
}

/** Ann is to move, over a link with that round trip. */
async function timedMatch(roundTripMs = 0, settings: object = { clock: MINUTE }) {
  const world = openShakyRooms();
  const [host, bob] = await world.rooms.lobby('connect-four', 'Ann', 'Bob');
  const ann = await world.rooms.connect(host, roundTripMs);
  host.detach();
  await ann.act({ type: 'configure', settings });
  await ann.act({ type: 'start' });
  return { ...world, ann, bob };
}

async function tournament(plan: object, settings: object = {}) {
  const world = openShakyRooms();
  const guests = await world.rooms.lobby('connect-four', 'Ann', 'Bob', 'Cy', 'Di');
  await guests[0].act({ type: 'configure', settings: { hints: false, ...settings } });
  await guests[0].act({ type: 'start-tournament', format: 'swiss', ...plan });
  const tables = guests[0].tournament.games.map(({ players }) =>
    players.map((player) => guests.find(({ member }) => member === player)!),
  );
  return { ...world, guests, tables };
}

describe('lag', () => {
  it('is not charged', async () => {
    const { ann, pass } = await timedMatch(400);
    await pass(1400);
    await ann.move(drop(4));
    expect(ann.match.clocks).toEqual([59_000, 60_000]);
  });

  it('that is faked gains no more than the bound, and never adds to a clock', async () => {
    const { ann, bob, pass } = await timedMatch(30_000);
    await pass(10_000);
    await ann.move(drop(4));
    await bob.move(drop(4));
    await ann.move(drop(4));
    expect(ann.match.clocks).toEqual([50_000 + lagMs, 60_000]);
    await bob.move(drop(4));
    await pass(50_000 + 2 * lagMs);
    expect(bob.match.outOfTime).toBe(0);
  });

  it.each([{ clock: MINUTE }, { turnSeconds: 60 }])('lets a move that is on its way beat %j', async (settings) => {
    const { ann, pass } = await timedMatch(400, settings);
    await pass(60_399);
    await ann.move(drop(7));
    expect(ann.match.events).toMatchObject([{ column: 7 }]);
  });

  it('leaves the flag to the node that the mover is on, unless that stays silent', async () => {
    const { ann, bob, state, pass } = await timedMatch();
    state.watcher!.presence([{ member: ann.member, hidden: false }]);
    ann.detach();
    await pass(60_000 + lagMs);
    expect(bob.match.outcome).toBeNull();
    await pass(10_000);
    expect(bob.match.outOfTime).toBe(0);
  });
});

describe('a slow store', () => {
  it('costs nothing to the move that waits for it, nor to the turn that is shown late', async () => {
    const { ann, bob, state, pass } = await timedMatch();
    await pass(59_000);
    state.commitMs = 3000;
    const sent = [bob.act({ type: 'chat', text: 'Hurry' }), ann.move(drop(4))];
    await pass(6000);
    await Promise.all(sent);
    state.commitMs = 0;
    await pass(500);
    await bob.move(drop(4));
    expect(ann.match).toMatchObject({ outcome: null, clocks: [1000, 59_500] });
  });

  it('does not let a timer that rang earlier end a turn whose move came in time', async () => {
    const { tables, state, pass } = await tournament({}, { clock: MINUTE });
    const [[first], [red, yellow]] = tables;
    await pass(1000);
    await red.move(drop(4));
    await pass(58_900);
    state.commitMs = 3000;
    const sent = [red.act({ type: 'chat', text: 'Hurry' })];
    await pass(50);
    sent.push(first.move(drop(4)));
    await pass(550);
    sent.push(yellow.move(drop(4)));
    await pass(6000);
    await Promise.all(sent);
    expect([first.match.clocks, yellow.match.clocks]).toEqual([
      [50, 60_000],
      [59_000, 500],
    ]);
  });
});

describe('a restart', () => {
  it('gives no thinking time back, however often it happens', async () => {
    const { rooms, ann, pass, leftFor } = await timedMatch();
    for (const left of [40_000, 20_000]) {
      await pass(20_000);
      await rooms.restart();
      await pass(600_000);
      expect(await rooms.service.saveFile(ann.code, ann.token)).toContain(`Time left: 0:${left / 1000} 1:00`);
      expect(leftFor(await rooms.connect(ann))).toBe(left);
    }
  });

  it('is told from everyone leaving, though the sockets close first', async () => {
    const { rooms, ann, bob, pass, leftFor } = await timedMatch();
    await pass(20_000);
    rooms.service.prepareToStop();
    for (const guest of [ann, bob]) guest.detach();
    await rooms.restart();
    const back = await rooms.connect(bob);
    await pass(returnGraceMs);
    expect(leftFor(back)).toBe(40_000);
  });

  it("runs each table's time again when its mover is back, or after the grace", async () => {
    const { rooms, tables, pass, leftFor } = await tournament({}, { clock: MINUTE });
    await pass(55_000);
    await rooms.restart();
    await pass(600_000);
    const [one, other] = [await rooms.connect(tables[0][1]), await rooms.connect(tables[1][1])];
    await pass(10_000);
    await rooms.connect(tables[0][0]);
    await pass(2000);
    expect([leftFor(one), leftFor(other)]).toEqual([3000, 5000]);
    await pass(returnGraceMs - 12_000 + 4999);
    expect([one.match.outOfTime, other.match.outOfTime]).toEqual([0, undefined]);
    await pass(1);
    expect(other.match.outOfTime).toBe(0);
  });

  it('does the same when every link drops while the server stays up', async () => {
    const { rooms, tables, pass, leftFor } = await tournament({}, { clock: MINUTE });
    await pass(55_000);
    for (const guest of tables.flat()) guest.detach();
    await pass(30_000);
    const first = await rooms.connect(tables[0][0]);
    await pass(4000);
    const later = await rooms.connect(tables[1][0]);
    await pass(500);
    expect([leftFor(first), leftFor(later)]).toEqual([500, 4500]);
  });

  it('waits for the next mover too, and through a reload by the first to return', async () => {
    const { rooms, ann, bob, pass, leftFor } = await timedMatch();
    await rooms.restart();
    const first = await rooms.connect(ann);
    await first.move(drop(4));
    await pass(5000);
    first.detach();
    await pass(0);
    await rooms.connect(ann);
    await pass(10_000);
    const back = await rooms.connect(bob);
    await pass(1000);
    expect(leftFor(back)).toBe(59_000);
  });

  it.each([
    [9000, 60_000],
    [25_000, 40_000],
  ])('after a crash %i ms into a turn, gives back only the time since the last checkpoint', async (usedMs, leftMs) => {
    const { rooms, ann, pass } = await timedMatch();
    await pass(10_000);
    await ann.move(drop(4));
    const heard = ann.heard.length;
    await pass(usedMs);
    expect(ann.heard).toHaveLength(heard);
    const next = openRooms({ store: rooms.store });
    await next.clock.pass(600_000);
    const { match } = await next.connect(ann);
    expect([match.clocks, timeLeft(match, next.clock.now() + returnGraceMs)]).toEqual([[50_000, 60_000], leftMs]);
  });
});

describe('an outage', () => {
  it.each([{ clock: MINUTE }, { turnSeconds: 60 }])('is free under %j, but not the time before', async (settings) => {
    const { ann, pass, outage, leftFor } = await timedMatch(0, settings);
    await pass(20_000);
    await outage(300_000);
    await pass(1000);
    expect([leftFor(ann), ann.match.events]).toEqual([39_000, []]);
  });

  it('counts from when a store began to hang', async () => {
    const { ann, state, pass, leftFor } = await timedMatch();
    await pass(58_000);
    Object.assign(state, { commitMs: 5000, isAway: true });
    const answer = ann.attempt({ type: 'move', seat: 0, move: drop(4) });
    await pass(5000);
    expect(await answer).toBe('unavailable');
    Object.assign(state, { commitMs: 0, isAway: false });
    await pass(1000);
    expect(leftFor(ann)).toBe(2000);
  });

  it("of the mover's node stops their clock from when it may have died", async () => {
    const { ann, bob, state, pass, leftFor } = await timedMatch();
    state.watcher!.presence([{ member: ann.member, hidden: false }]);
    ann.detach();
    await pass(63_000);
    state.watcher!.presence([], 5000);
    await pass(returnGraceMs);
    expect(leftFor(bob)).toBe(2000);
  });

  it('forfeits nobody who reloads meanwhile, and replaces no host', async () => {
    const { guests, pass, outage } = await tournament({ auto: true });
    const [host, witness, ...others] = guests;
    await outage(600_000, () => [host, ...others].forEach((guest) => guest.detach()));
    await pass(returnGraceMs + limits.noShowMs - 1);
    expect(witness.tournament.games.map(({ winners }) => winners)).toEqual([null, null]);
    expect(witness.room.host).toBe(host.member);
    await pass(10);
    expect(witness.tournament.games.map(({ ending }) => ending)).toEqual(['forfeit', 'forfeit']);
  });

  it('closes no vote on someone who reloads meanwhile', async () => {
    const { rooms, pass, outage } = openShakyRooms();
    const [ann, bob] = await rooms.match('quest', 'Ann', 'Bob');
    await ann.move(undefined, 0);
    const { decision } = ann.match;
    await outage(60_000, bob.detach);
    await pass(returnGraceMs + limits.voteGraceMs - 1);
    expect(ann.match.decision).toBe(decision);
    await pass(1);
    expect(ann.match.decision).not.toBe(decision);
  });

  it.each(['server', 'store'])('of the %s closes no vote early, though everyone was gone', async (kind) => {
    const { rooms, state, pass } = openShakyRooms();
    const [ann, bob] = await rooms.match('quest', 'Ann', 'Bob');
    await ann.move(undefined, 0);
    await pass(600_000);
    if (kind === 'server') await rooms.restart();
    else {
      state.isAway = true;
      for (const guest of [ann, bob]) guest.detach();
      await pass(60_000);
      await expect(rooms.connect(ann)).rejects.toMatchObject({ code: 'unavailable' });
      state.isAway = false;
    }
    const back = await rooms.connect(ann);
    await pass(returnGraceMs + limits.voteGraceMs - 1);
    expect(back.match.decision).toBe(ann.match.decision);
    await pass(1);
    expect(back.match.decision).not.toBe(ann.match.decision);
  });

  it('in which the server was frozen closes no vote early, though every link had died', async () => {
    let thaw: (since: number) => void = () => {};
    const rooms = openRooms({ watchForFreezes: (onThaw) => ((thaw = onThaw), () => {}) });
    const [ann, bob] = await rooms.match('quest', 'Ann', 'Bob');
    await ann.move(undefined, 0);
    await rooms.clock.pass(600_000);
    thaw(rooms.clock.now() - 300_000);
    for (const guest of [ann, bob]) guest.detach();
    await rooms.clock.pass(0);
    const back = await rooms.connect(ann);
    await rooms.clock.pass(returnGraceMs + limits.voteGraceMs - 1);
    expect(back.match.decision).toBe(ann.match.decision);
    await rooms.clock.pass(1);
    expect(back.match.decision).not.toBe(ann.match.decision);
  });

  it('begins the pause between rounds again', async () => {
    const { guests, tables, pass, outage } = await tournament({ auto: true, pauseSeconds: 30 });
    for (const [red] of tables) await red.act({ type: 'resign', seat: 0 });
    await pass(10_000);
    await outage(600_000);
    await pass(29_999);
    expect(guests[0].tournament.round).toBe(1);
    await pass(1);
    expect(guests[0].tournament.round).toBe(2);
  });
});
