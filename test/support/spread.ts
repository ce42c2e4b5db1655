import { onTestFinished } from 'vitest';
import type { GameId } from '../../shared/games/catalogue.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import { connectPlayer, createRoom, joinRoom, type Player } from './player.ts';

/** A player who leaves when the test ends. */
export async function enter(url: string, who: Membership): Promise<Player> {
  const player = await connectPlayer(url, who);
  onTestFinished(player.close);
  return player;
}

/** One room with a player at each of these servers, who all see each other. The first is the host. */
export async function spread(game: GameId, servers: { url: string }[]): Promise<Player[]> {
  const members = [await createRoom(servers[0].url, game)];
  for (const { url } of servers.slice(1)) members.push(await joinRoom(url, members[0].code, 'Guest'));
  const players = await Promise.all(members.map((member, index) => enter(servers[index].url, member)));
  await Promise.all(players.map((player) => player.until((room) => room.members.every(({ online }) => online))));
  return players;
}

export const drop = (column: number) => ({ type: 'drop', column }) as const;
export const movesOf = ({ room }: Pick<Player, 'room'>) => (room.match?.view as { moves: string } | undefined)?.moves;

export const sees = (viewer: Player, { member }: Membership, online: boolean) =>
  viewer.until(({ members }) => members.find(({ id }) => id === member)?.online === online);

/** Whether the store was available, each time that the player was told. */
export const statuses = ({ heard }: Player) =>
  heard.flatMap(([name, status]) => (name === 'status' ? [status.available] : []));
