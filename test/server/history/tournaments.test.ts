import { expect, it, onTestFinished } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { openedEntrySchema } from '../../../shared/protocol/history.ts';
import { loadSave } from '../../support/games.ts';
import { openTournament } from '../../support/tournaments.ts';
import { historyOf } from './evenings.ts';

it('keeps a tournament with its CSV and its games after the room is back in the lobby', async () => {
  const { rooms, host, playRound } = await openTournament(4, { format: 'knockout' });
  await playRound();
  await host.act({ type: 'next-round' });
  await playRound();
  const { entry, ...tournament } = host.tournament;
  const csv = await rooms.service.results(host.code, host.token);
  await host.act({ type: 'close-tournament' });

  const history = historyOf(rooms, host);
  const [whole, ...games] = await history.list();
  expect(whole).toMatchObject({
    id: entry,
    kind: 'tournament',
    format: 'knockout',
    winners: [tournament.standings[0].player],
  });
  expect(whole.players.map(({ name }) => name)).toEqual(tournament.standings.map(({ name }) => name));
  expect(games.reverse()).toMatchObject(
    tournament.games.map((game) => ({ id: game.entry, winners: game.winners, partOf: whole.number })),
  );
  expect(openedEntrySchema.parse(await history.open(whole.id)).tournament).toEqual(tournament);
  expect(await history.results(whole.id)).toBe(csv);
});

it('keeps one that ends early, with the games that were played and the one that was cut short', async () => {
  const { rooms, host, play } = await openTournament(4, { format: 'swiss' });
  await play(0);
  await play(1, '445');
  await host.act({ type: 'end-tournament' });
  await host.act({ type: 'close-tournament' });
  const history = historyOf(rooms, host);
  expect(await history.list()).toMatchObject([{ kind: 'tournament', ending: 'unfinished' }, { kind: 'match' }]);
  const files = await history.files();
  expect(loadSave(files['0002-2030-01-01-connect-four-tournament/unfinished-game-1.txt']).state).toMatchObject({
    moves: '445',
  });
});

it('makes an entry of a game that was cut short, once the host gives it a result', async () => {
  const { rooms, host, play } = await openTournament(4, { format: 'swiss' });
  await play(1, '445');
  await host.act({ type: 'end-tournament' });
  const winners = host.tournament.games[1].players.slice(1);
  await host.act({ type: 'correct', game: 1, winners });
  const history = historyOf(rooms, host);
  expect(await history.list()).toMatchObject([{ kind: 'match', winners, ending: 'corrected' }, { winners }]);
  expect((await history.open(host.tournament.games[1].entry!)).view).toMatchObject({ moves: '445' });
});

it('follows corrections and replays, of a game and of the whole', async () => {
  const { rooms, host, play } = await openTournament(2, { format: 'round-robin' });
  const history = historyOf(rooms, host);
  await play(0);
  const before = await history.list();
  const loser = host.tournament.games[0].players[1];
  await host.act({ type: 'correct', game: 0, winners: [loser] });
  expect(await history.list()).toMatchObject(before.map(({ id }) => ({ id, winners: [loser] })));
  await host.act({ type: 'replay', game: 0 });
  expect(await history.list()).toEqual([]);
  expect(await rooms.store.attachmentBytes()).toBe(0);
  await play(0);
  expect(await history.list()).toMatchObject([{ kind: 'tournament' }, { kind: 'match', number: 2 }]);
});

it('takes a deleted game off the standings once, whatever is corrected afterwards', async () => {
  const { rooms, host, playRound, scores } = await openTournament(4, { format: 'swiss' });
  await playRound();
  const [{ entry, players }] = host.tournament.games;
  await host.act({ type: 'delete-history', entry });
  await host.act({ type: 'correct', game: 0, winners: [players[1]] });
  expect(
    scores()
      .standings.map(({ player }) => player)
      .sort(),
  ).toEqual(host.tournament.games[1].players.toSorted());
  expect(await historyOf(rooms, host).list()).toHaveLength(1);
});

/** The history had space for the first of the round's two games only. */
async function afterFullRound() {
  const { historyEntries } = limits;
  Object.assign(limits, { historyEntries: 1 });
  onTestFinished(() => void Object.assign(limits, { historyEntries }));
  const party = await openTournament(4, { format: 'swiss', auto: true });
  await party.playRound();
  await party.rooms.clock.pass(2 * limits.roundPauseMs);
  return { ...party, history: historyOf(party.rooms, party.host) };
}

it('holds an automatic round back for the host while a game that was not kept can be downloaded', async () => {
  const { host, history } = await afterFullRound();
  expect([host.tournament.round, host.tournament.nextRoundAt]).toEqual([1, undefined]);
  expect(await history.files()).toHaveProperty(['not-kept-2-connect-four/save.txt']);
  await host.act({ type: 'next-round' });
  expect(host.tournament.round).toBe(2);
});

it('keeps that game, counts it once and plays on, when the host makes space', async () => {
  const { rooms, host, history, scores } = await afterFullRound();
  await host.act({ type: 'delete-history', entry: '1' });
  expect(await history.list()).toMatchObject([{ id: host.tournament.games[1].entry, number: 2, hasSave: true }]);
  expect(host.room.history.full).toBeUndefined();
  expect(scores().standings.map(({ played }) => played)).toEqual([1, 1]);
  await rooms.clock.pass(2 * limits.roundPauseMs);
  expect(host.tournament.round).toBe(2);
});
