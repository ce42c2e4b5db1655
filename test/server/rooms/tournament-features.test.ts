import { expect, it, onTestFinished, vi } from 'vitest';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { limits } from '../../../shared/limits.ts';
import { usePlugins } from '../../support/games.ts';
import { counting } from '../../support/plugins.ts';
import { openRooms, seated, type Guest } from '../../support/rooms.ts';
import { openParty, openTournament } from '../../support/tournaments.ts';

const COUNTING = 'counting' as GameId;
const entrants = ({ tournament }: Guest) => tournament.standings.map(({ name }) => name).sort();
const answer = ({ member }: Guest, accept = true) => ({ type: 'answer-claim' as const, member, accept });

function useCounting(changes?: object) {
  usePlugins(counting(changes));
  onTestFinished(() => usePlugins());
}

/** In a Swiss, P2 has lost their phone, and says on another that they are P2. */
async function asking() {
  const party = await openTournament(4, { format: 'swiss' });
  await party.playRound();
  const old = party.guests[1];
  old.detach();
  const phone = await party.rooms.join(old.code, { name: 'P2' });
  await phone.act({ type: 'claim-player', player: old.member });
  return { ...party, old, phone };
}

it('pairs nobody as a late-comer who says that they are an entrant, and lists no trace of them', async () => {
  const { host, old, phone } = await asking();
  await host.act({ type: 'next-round' });
  await host.act(answer(phone));
  expect(entrants(host)).toEqual(['P1', 'P2', 'P3', 'P4']);
  expect(phone.room.seats).toContainEqual({ player: old.member, member: phone.member });
});

it('takes them as a late-comer once that is denied', async () => {
  const { host, phone, rowOf } = await asking();
  await host.act(answer(phone, false));
  expect(rowOf(phone)).toMatchObject({ name: 'P2 2', status: 'joining' });
});

it('forgets a late-comer who leaves before being paired', async () => {
  const { rooms, host } = await openTournament(4, { format: 'swiss' });
  await (await rooms.join(host.code, { name: 'Late' })).act({ type: 'leave' });
  expect(entrants(host)).toEqual(['P1', 'P2', 'P3', 'P4']);
});

it('moves no second entrant to a device in a game with secrets', async () => {
  useCounting();
  const { rooms, host, guests, start, open } = await openParty(4, COUNTING);
  const tablet = await rooms.join(host.code, { name: 'Parent' });
  await tablet.act({ type: 'add-player', name: 'Kid' });
  const kid = tablet.room.players.at(-1)!.id;
  await start({ format: 'round-robin', players: [kid, ...guests.slice(1).map(({ member }) => member)] });
  for (const game of open()) await host.act({ type: 'correct', game, winners: [] });
  const [stranger] = host.tournament.games.find(({ players }) => !players.includes(kid))!.players;
  guests.find(({ member }) => member === stranger)!.detach();
  await tablet.act({ type: 'claim-player', player: stranger });
  expect(await host.attempt(answer(tablet))).toBe('forbidden');
});

it('seats everyone for the next game, straight from the podium', async () => {
  const { host, start } = await openParty(4);
  await start({ format: 'swiss' });
  await host.act({ type: 'end-tournament' });
  await host.act({ type: 'set-game', game: 'tea-party' });
  expect(seated(host).sort()).toEqual(['P1', 'P2', 'P3', 'P4']);
});

it('keeps no save file of a match with secrets that was cut short', async () => {
  const { rooms, host, start } = await openParty(3, 'pass-the-picture');
  await start({ format: 'split' });
  await host.move({ type: 'write', text: 'Never revealed' }, host.match.waiting.find(({ moves }) => moves[0])!.seat);
  await host.act({ type: 'end-tournament' });
  await expect(rooms.service.savedGame(host.code, host.token, 0)).rejects.toMatchObject({ code: 'illegal' });
  expect(JSON.stringify(await rooms.store.load(host.code))).not.toContain('revealed');
});

it("keeps every game's save file, however large, outside the live room", async () => {
  const filling = 'x'.repeat(60_000);
  useCounting({ open: true, setup: () => ({ count: 3, filling }), view: () => null });
  const { rooms, host, start } = await openParty(10, COUNTING);
  await start({ format: 'round-robin' });
  while (!host.tournament.over) await host.act({ type: 'next-round' });
  expect(host.tournament.games).toHaveLength(45);
  for (const index of host.tournament.games.keys()) {
    expect((await rooms.service.savedGame(host.code, host.token, index)).length).toBeGreaterThan(filling.length);
  }
  expect(JSON.stringify(await rooms.store.load(host.code)).length).toBeLessThan(7 * filling.length);
});

it("still passes on the host's role after a round has failed to start by itself", async () => {
  const setup = vi.fn(() => ({ count: 3 }));
  useCounting({ setup });
  const error = vi.fn();
  const rooms = openRooms({ log: { debug() {}, warn() {}, error } });
  const [ann, bob] = await rooms.lobby(COUNTING, 'Ann', 'Bob', 'Cy');
  await ann.act({ type: 'start-tournament', format: 'round-robin', auto: true });
  setup.mockImplementation(() => JSON.parse(''));
  ann.detach();
  await rooms.clock.pass(limits.hostGraceMs);
  expect([error.mock.calls.length, bob.room.host === ann.member]).toEqual([1, false]);
});
