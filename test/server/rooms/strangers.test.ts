import { describe, expect, it, onTestFinished } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { usePlugins } from '../../support/games.ts';
import { counting } from '../../support/plugins.ts';
import { openRooms, playColumns, RED_WINS, type Guest } from '../../support/rooms.ts';

const confirm = ({ member }: Guest) => ({ type: 'answer-claim' as const, member, accept: true });

/** Ann and Bob have gone home, and Mal, who has only the code, has waited until he stands in. */
async function idleRoom(state: 'lobby' | 'match' = 'lobby', game = 'tea-party') {
  const rooms = openRooms();
  const [ann, bob] = await rooms[state](game, 'Ann', 'Bob');
  ann.detach();
  bob.detach();
  const mal = await rooms.join(ann.code, { name: 'Mal' });
  const tab = await rooms.join(ann.code, { name: 'Tab' });
  // The server has only just started, which in a match excuses the host for a moment longer.
  await rooms.clock.pass(limits.hostGraceMs + (state === 'match' ? limits.returnGraceMs : 0));
  expect(mal.room.host).toBe(mal.member);
  return { rooms, ann, bob, mal, tab };
}

describe('someone who has never been online with the host', () => {
  it("cannot confirm That's me, from a seat or standing in, until they have", async () => {
    const { rooms, ann, bob, mal, tab } = await idleRoom();
    await tab.act({ type: 'claim-player', player: bob.member });
    await mal.act({ type: 'claim-player', player: ann.member });
    expect([await mal.attempt(confirm(tab)), await tab.attempt(confirm(mal))]).toEqual(['forbidden', 'forbidden']);

    (await rooms.connect(ann)).detach();
    await rooms.restart();
    await (await rooms.connect(mal)).act(confirm(tab));
  });

  it('has not met a host who was online only while they were not', async () => {
    const rooms = openRooms();
    const [ann, bob] = await rooms.lobby('tea-party', 'Ann', 'Bob');
    const joined = await rooms.service.join(ann.code, { name: 'Mal' });
    ann.detach();
    bob.detach();
    const tab = await rooms.join(ann.code, { name: 'Bob', claim: bob.member });
    expect(await (await rooms.connect(joined)).attempt(confirm(tab))).toBe('forbidden');
  });

  it('can do nothing to the room or its people', async () => {
    const { bob, mal, tab } = await idleRoom();
    for (const intent of [
      { type: 'remove-member', member: bob.member },
      { type: 'pass-host', member: tab.member },
      { type: 'configure', settings: { locked: true } },
      { type: 'configure', settings: { chat: false } },
    ]) {
      expect([intent, await mal.attempt(intent)]).toEqual([intent, 'forbidden']);
    }
  });

  it('can do nothing to a match that others began', async () => {
    const { mal } = await idleRoom('match');
    for (const intent of [
      { type: 'end-match' },
      { type: 'give-seat', seat: 1, to: { member: mal.member } },
      { type: 'configure', settings: { turnSeconds: 1 } },
    ]) {
      expect([intent, await mal.attempt(intent)]).toEqual([intent, 'forbidden']);
    }
  });

  it("starts and runs a new game, but cannot look at an absent player's secrets in it", async () => {
    usePlugins(counting());
    onTestFinished(() => usePlugins());
    const { rooms, ann, mal } = await idleRoom('lobby', 'counting');
    await mal.act({ type: 'configure', settings: { turnSeconds: 600 } });
    await mal.act({ type: 'start' });
    const { member } = await rooms.join(ann.code, { name: 'Third' });
    expect(await mal.attempt({ type: 'give-seat', seat: 1, to: { member } })).toBe('forbidden');
    await mal.act({ type: 'end-match' });
  });

  it('cannot correct a tournament that others have finished', async () => {
    const rooms = openRooms();
    const guests = await rooms.lobby('connect-four', 'Ann', 'Bob', 'Cy');
    const [ann, bob, cy] = guests;
    await ann.act({ type: 'start-tournament', format: 'knockout', players: [bob.member, cy.member] });
    await ann.act({ type: 'forfeit', game: 0, players: [cy.member] });
    for (const guest of guests) guest.detach();
    const mal = await rooms.join(ann.code, { name: 'Mal' });
    await rooms.clock.pass(limits.hostGraceMs);
    expect(await mal.attempt({ type: 'correct', game: 0, winners: [cy.member] })).toBe('forbidden');
    await mal.act({ type: 'close-tournament' });
  });

  it("does not give the join page their name as the host's", async () => {
    const { rooms, mal } = await idleRoom();
    expect(await rooms.service.preview(mal.code)).toMatchObject({ hostName: 'Ann' });
  });

  it('stands in only until one of the room’s own people comes', async () => {
    const { rooms, bob, mal } = await idleRoom();
    await rooms.connect(bob);
    await rooms.clock.pass(0);
    expect(mal.room.host).toBe(bob.member);
  });
});

describe('someone who takes over a room that its people have left', () => {
  async function takeOver(rooms: ReturnType<typeof openRooms>, people: Guest[]) {
    for (const guest of people) await guest.act({ type: 'leave' });
    return rooms.join(people[0].code, { name: 'Mal' });
  }

  it.each([false, true])('can delete only their own history, with sharing %s', async (shareHistory) => {
    const rooms = openRooms();
    const people = await rooms.match('connect-four', 'Ann', 'Bob');
    await people[0].act({ type: 'configure', settings: { shareHistory } });
    await playColumns(people, RED_WINS);
    const mal = await takeOver(rooms, people);
    await mal.act({ type: 'end-match' });
    await mal.act({ type: 'take-seat' });
    await mal.act({ type: 'add-seat', name: 'Kid' });
    await mal.act({ type: 'start' });
    await playColumns([mal], RED_WINS);
    await mal.act({ type: 'delete-history', entry: '2' });
    for (const intent of [{ type: 'delete-history', entry: '1' }, { type: 'delete-room' }]) {
      expect(await mal.send(intent)).toMatchObject({ error: { code: 'forbidden', key: 'history-inherited' } });
    }
    expect((await rooms.service.history(mal.code, mal.token)).entries).toMatchObject([{ mayOpen: shareHistory }]);
  });

  it.each(['start', 'start-tournament'] as const)(
    'can neither share nor delete what the last host ended by leaving, after %s',
    async (type) => {
      const rooms = openRooms();
      const [ann] = await rooms.lobby('connect-four', 'Ann');
      await ann.act({ type: 'add-bot', bot: { kind: 'perfect' } });
      await ann.act(type === 'start' ? { type } : { type, format: 'knockout' });
      const mal = await takeOver(rooms, [ann]);
      await mal.act({ type: 'configure', settings: { shareHistory: true } });
      const { entries } = await rooms.service.history(mal.code, mal.token);
      expect(new Set(entries.map(({ mayOpen }) => mayOpen))).toEqual(new Set([false]));
      for (const { id } of entries) expect(await mal.attempt({ type: 'delete-history', entry: id })).toBe('forbidden');
    },
  );

  it('cannot correct their tournament', async () => {
    const rooms = openRooms();
    const people = await rooms.lobby('connect-four', 'Ann', 'Bob');
    await people[0].act({ type: 'start-tournament', format: 'knockout' });
    await playColumns(people, RED_WINS);
    const mal = await takeOver(rooms, people);
    const winners = [mal.tournament.games[0].players[1]];
    expect(await mal.attempt({ type: 'correct', game: 0, winners })).toBe('forbidden');
  });

  it("does not get the last host's phrases", async () => {
    const rooms = openRooms();
    const people = await rooms.lobby('last-laugh', 'Ann');
    await people[0].act({ type: 'set-phrases', game: 'last-laugh', phrases: ['Our own joke'] });
    expect((await takeOver(rooms, people)).room.phrases).toBeUndefined();
  });

  it('can delete it if they made no history', async () => {
    const rooms = openRooms();
    await (await takeOver(rooms, await rooms.lobby('tea-party', 'Ann'))).act({ type: 'delete-room' });
  });
});

it("lets a stand-in forfeit the host's open game of a tournament, and no more", async () => {
  const rooms = openRooms();
  const [ann, ...others] = await rooms.lobby('connect-four', 'Ann', 'Bob', 'Cy', 'Di');
  await ann.act({ type: 'start-tournament', format: 'round-robin' });
  ann.detach();
  await rooms.clock.pass(limits.hostGraceMs);
  const bob = others.find(({ room, member }) => room.host === member)!;
  const [player, game] = [ann.member, bob.tournament.games.findIndex(({ players }) => players.includes(ann.member))];
  expect(await bob.attempt({ type: 'leave-tournament', player })).toBe('forbidden');
  expect(await bob.attempt({ type: 'sit-out', player })).toBe('forbidden');
  await bob.act({ type: 'forfeit', game, players: [player] });
  expect(await bob.attempt({ type: 'correct', game, winners: [] })).toBe('forbidden');
  expect(await bob.attempt({ type: 'replay', game })).toBe('forbidden');
});
