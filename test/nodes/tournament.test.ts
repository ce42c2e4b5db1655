import { expect, onTestFinished, test } from 'vitest';
import type { Tournament } from '../../shared/protocol/tournament.ts';
import { startNodes } from '../support/nodes.ts';
import { call, type Player } from '../support/player.ts';
import { ownServer } from '../support/serving.ts';
import { drop, enter, movesOf, spread } from '../support/spread.ts';

const tournamentOf = ({ heard }: Player) => heard.findLast(([name]) => name === 'tournament')?.[1] as Tournament;

const onSqlite = async () => [await ownServer()];

async function onRedis() {
  const cluster = await startNodes(2);
  onTestFinished(cluster.stop);
  await cluster.ready();
  return cluster.nodes;
}

async function play(players: Player[], game: number, columns: string): Promise<void> {
  const ids = tournamentOf(players[0]).games[game].players;
  const pair = ids.map((id) => players.find(({ member }) => member === id)!);
  await Promise.all(pair.map((player) => player.until(({ seats }) => ids.every((id, at) => seats[at]?.player === id))));
  for (const [ply, column] of [...columns].entries()) await pair[ply % 2].move(drop(Number(column)));
}

// These players know only the messages of release 1.0 for their own moves.
test.each([
  ['SQLite', onSqlite],
  ['Redis', onRedis],
])('on %s, kill -9 in mid-round loses no move, result or pairing, and charges no clock', async (_, start) => {
  const servers = await start();
  const serverOf = (place: number) => servers[place % servers.length];
  const players = await spread('connect-four', [0, 1, 2, 3].map(serverOf));
  const [host] = players;
  await host.act({ type: 'configure', settings: { clock: { seconds: 600, increment: 0 } } });
  await host.act({ type: 'start-tournament', format: 'swiss' });
  await play(players, 0, '1212121');
  await play(players, 1, '1212');
  await host.until(() => tournamentOf(host).games[0].winners);
  const before = tournamentOf(host);
  const place = players.findIndex(({ member }) => member === before.games[1].players[0]);
  await players[place].until(players[place].turn);
  const { clocks } = players[place].room.match!;

  await Promise.all(servers.map((server) => server.kill()));
  for (const player of players) player.close();
  await Promise.all(servers.map((server) => server.restart()));
  const returnedAt = Date.now();
  const back = await Promise.all(players.map((player, at) => enter(serverOf(at).url, player)));
  const red = back[place];
  expect([tournamentOf(red), movesOf(red), red.room.match?.clocks]).toEqual([before, '1212', clocks]);
  await red.until(({ match }) => match!.deadline! >= returnedAt + clocks![0]);

  await play(back, 1, '121');
  await back[0].act({ type: 'next-round' });
  for (const game of [2, 3]) await play(back, game, '1212121');
  await back[0].until(() => tournamentOf(back[0]).over);
  const get = (path: string) =>
    call(servers[0].url, `/api/rooms/${host.code}/${path}`, undefined, { authorization: `Bearer ${host.token}` });
  const results = await get('results');
  expect(results.headers.get('content-type')).toBe('text/csv; charset=utf-8');
  expect(results.body.match(/^\d,"[\w ]+",\d/gm).map((row: string) => row.at(-1))).toEqual(['2', '1', '1', '0']);
  expect((await get('games/0/save')).body).toContain('Moves: 1 2 1 2 1 2 1');
  expect([(await get('games/9/save')).status, (await get('games/first/save')).status]).toEqual([409, 409]);
  expect((await call(servers[0].url, `/api/rooms/${host.code}/results`)).status).toBe(401);
});
