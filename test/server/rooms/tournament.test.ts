import { expect, it, onTestFinished } from 'vitest';
import { followView } from '../../../client/connection/patched-view.ts';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { MemberView } from '../../../shared/protocol/messages.ts';
import { loadSave, usePlugins } from '../../support/games.ts';
import { drop, RED_WINS, seated } from '../../support/rooms.ts';
import { DRAWN, openParty, openTournament } from '../../support/tournaments.ts';

type Party = Awaited<ReturnType<typeof openParty>>;

async function openTv({ rooms, host }: Party) {
  const { token } = await rooms.service.join(host.code, { tv: true });
  const tv = { view: {} as MemberView, sent: [] as string[] };
  const follow = followView({ view: (view) => (tv.view = view), gap: () => expect.unreachable() });
  await rooms.service.attach(host.code, token, {
    patches: true,
    close() {},
    send(message) {
      tv.sent.push(JSON.stringify(message));
      if (message[0] === 'view' || message[0] === 'patch') follow(JSON.parse(JSON.stringify(message)));
    },
  });
  return tv;
}

it('takes everyone to their table, round after round, and counts each game on the scoreboard', async () => {
  const party = await openTournament(5, { format: 'round-robin' });
  const { host, guests } = party;
  for (let round = 1; round <= 5; round++) {
    for (const game of party.open()) {
      const names = party.at(game).map((guest) => party.rowOf(guest)?.name);
      expect(party.at(game).map(seated)).toEqual([names, names]);
    }
    expect(host.tournament.standings.filter(({ status }) => status === 'resting')).toHaveLength(1);
    expect(await host.attempt({ type: 'next-round' })).toBe('illegal');
    await party.playRound();
    if (round < 5) await host.act({ type: 'next-round', after: round });
  }
  expect(host.tournament).toMatchObject({ over: true, standings: guests.map(() => ({ points: 2, place: 1 })) });
  expect(party.scores().standings).toMatchObject(guests.map(() => ({ played: 4, wins: 2 })));

  await host.act({ type: 'end-match' });
  expect([host.tournament, host.match, seated(guests[4])]).toEqual([null, null, ['P1', 'P2']]);
});

it('sends the tournament before the room that goes with it, also on connection', async () => {
  const { rooms, host } = await openTournament(4, { format: 'swiss' });
  expect(host.heard.slice(-2).map(([name]) => name)).toEqual(['tournament', 'room']);
  expect((await rooms.connect(host)).heard.slice(0, 2)).toEqual([
    ['tournament', host.tournament],
    ['room', host.room],
  ]);
});

it("sends another table's move to nobody but its watchers and the TV's wall", async () => {
  const party = await openParty(5);
  const tv = await openTv(party);
  await party.start({ format: 'swiss' });
  const watcher = party.guests.find((guest) => party.rowOf(guest)?.status === 'resting')!;
  const [first, second] = party.open();
  expect(await party.at(first)[0].attempt({ type: 'watch', table: 1 })).toBe('illegal');
  expect(await watcher.attempt({ type: 'watch', table: 2 })).toBe('illegal');
  await watcher.act({ type: 'watch', table: 1 });
  const heard = party.at(first).map((guest) => guest.heard.length);
  await party.play(second, '45');
  expect(party.at(first).map((guest) => guest.heard.length)).toEqual(heard);
  expect(watcher.match.view).toMatchObject({ moves: '45' });
  expect(tv.view.wall).toMatchObject({
    0: { game: first, view: { moves: '' } },
    1: { game: second, view: { moves: '45' }, toMove: [0] },
  });
  await party.host.act({ type: 'end-tournament' });
  await party.host.act({ type: 'close-tournament' });
  expect([tv.view.wall, tv.view.tournament]).toEqual([undefined, null]);
});

it('stores no more parts for a move at one of 32 tables as in a room of one', async () => {
  async function storedByMove(size: number) {
    const { rooms, host, guests, start } = await openParty(size);
    await (size > 2 ? start({ format: 'swiss' }) : host.act({ type: 'start' }));
    const before = (await rooms.store.load(host.code))!.parts;
    await guests.find(({ member, room }) => room.seats[0].player === member)!.move(drop(4));
    const after = Object.entries((await rooms.store.load(host.code))!.parts);
    return after.flatMap(([name, text]) => (text === before[name] ? [] : name.split(':')[0])).sort();
  }
  expect(await storedByMove(64)).toEqual(await storedByMove(2));
}, 60_000);

it('replays a drawn knockout game at once, and keeps every game to review or save', async () => {
  const { rooms, host, play, at, scores } = await openTournament(2, { format: 'knockout' });
  const saved = (game: number) => rooms.service.savedGame(host.code, host.token, game);
  await expect(saved(0)).rejects.toThrow('That game is not over yet.');
  await play(0, DRAWN);
  expect(at(1)).toEqual(at(0).reverse());
  await play(1);
  await rooms.restart();
  expect(host.tournament.games.map(({ record }) => record)).toEqual([DRAWN, RED_WINS]);
  expect(scores().results.map(({ record }) => record)).toEqual([DRAWN, RED_WINS]);
  expect(loadSave(await saved(0)).state).toMatchObject({ moves: DRAWN });
  await expect(saved(2)).rejects.toThrow('The tournament has no such game.');
  expect((await rooms.service.results(host.code, host.token)).split('\r\n')[1]).toMatch(/^1,"P\d",1.5,/);
});

it('keeps a party of nine in one quest, and saves it when it is over', async () => {
  const { rooms, host, guests, start, at } = await openParty(9, 'quest');
  expect(await host.attempt({ type: 'start-tournament', format: 'swiss' })).toBe('illegal');
  await start({ format: 'split' });
  expect(at(0)).toHaveLength(9);
  while (!host.tournament.over) {
    const voter = guests.find(({ member, room, match }) =>
      match.waiting.some(({ seat }) => room.seats[seat].player === member),
    )!;
    await voter.move(
      undefined,
      voter.room.seats.findIndex(({ player }) => player === voter.member),
    );
  }
  expect(loadSave(await rooms.service.savedGame(host.code, host.token, 0))).toMatchObject({ seats: 9 });
});

it('has bots fill in, also against each other', async () => {
  const bots = [1, 2, 3].map((seed) => ({ kind: 'random' as const, seed }));
  const { rooms, host, scores } = await openTournament(1, { format: 'round-robin', players: [], bots, auto: true });
  await rooms.clock.pass(60_000);
  expect(host.tournament).toMatchObject({ over: true, round: 3 });
  expect(scores().standings.map(({ played }) => played)).toEqual([2, 2, 2]);
});

it('shows the wall and the watchers no secret of a plug-in', async () => {
  interface State {
    secrets: string[];
    moves: number;
  }
  usePlugins({
    id: 'whispers',
    title: 'Whispers',
    seats: { min: 2, max: 2 },
    setup: ({ dice }) => ({ secrets: [0, 1].map(() => `secret-${dice(10 ** 9)}`), moves: 0 }),
    waiting: ({ moves }: State) => (moves < 2 ? [{ seat: moves, moves: [{ type: 'nod' }] }] : []),
    play: (state: State) => ({ state: { ...state, moves: state.moves + 1 } }),
    outcome: ({ moves }: State) => (moves < 2 ? null : { winners: [1] }),
    view: ({ secrets, moves }: State, seat) => ({ moves, own: seat === null ? null : secrets[seat] }),
  });
  onTestFinished(() => usePlugins());
  const party = await openParty(5, 'whispers' as GameId);
  const tv = await openTv(party);
  await party.start({ format: 'swiss' });
  await party.at(0)[0].move();
  const secretsOf = (heard: unknown) => new Set(JSON.stringify(heard).match(/secret-\d+/g)).size;
  const expected = party.guests.map((guest) => (party.rowOf(guest)?.status === 'resting' ? 0 : 1));
  expect(party.guests.map(({ heard }) => secretsOf(heard))).toEqual(expected);
  expect([tv.view.wall?.[0].view, secretsOf(tv.sent)]).toEqual([{ moves: 1, own: null }, 0]);
  await party.at(0)[1].move();
  expect(party.rowOf(party.at(0)[1])?.points).toBe(1);
});
