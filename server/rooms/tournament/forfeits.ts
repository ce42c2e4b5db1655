import { refuse } from '../../../shared/text/refuse.ts';
import { resign } from '../../engine/match/match.ts';
import { withdraw } from '../../tournaments/entrants.ts';
import { finish, forfeitBy, requirePairing, requirePlayers } from '../../tournaments/results.ts';
import { isOpen, withGame } from '../../tournaments/state.ts';
import type { RoomState, Table, World } from '../model/state.ts';
import { isRunning, tableAt, turnOf, withMatch, withTable } from '../model/tables.ts';
import { requireTournament, withTournament } from './current.ts';

export const resignedAt = ({ seats, match }: Table) =>
  match?.position.out.flatMap((seat) => seats[seat]?.player ?? []) ?? [];

/** Those of `players` who are still in the table's match resign, for as long as it runs. */
export async function resignAll(
  before: RoomState,
  number: number,
  players: string[],
  world: World,
): Promise<RoomState> {
  let room = before;
  for (const [seat, { player }] of tableAt(before, number).seats.entries()) {
    const table = tableAt(room, number);
    const resigns = players.includes(player) && isRunning(table) && !resignedAt(table).includes(player);
    if (resigns && table.match) room = withMatch(room, number, await resign(table.match, seat, turnOf(room, world)));
  }
  return room;
}

/** Ends the game, unless enough players are left at its table to play on. */
export async function forfeit(room: RoomState, index: number, losers: string[], world: World): Promise<RoomState> {
  const pairing = requirePairing(requireTournament(room), index);
  requirePlayers(pairing, losers);
  if (!isOpen(pairing) || pairing.table === undefined) refuse('illegal', 'correct-instead');
  const table = tableAt(room, pairing.table);
  const { cooperative, seats } = room.game;
  const out = [...losers, ...resignedAt(table)];
  const players = pairing.players.filter((player) => !out.includes(player));
  if (players.length < Math.max(cooperative ? 1 : 2, table.match ? 0 : seats.min)) {
    return withTournament(room, (tournament) => finish(tournament, index, forfeitBy(out, pairing.players), world.dice));
  }
  if (table.match) return await resignAll(room, pairing.table, losers, world);
  const smaller = withTable(room, pairing.table, { ...table, seats: players.map((player) => ({ player })) });
  return withTournament(smaller, (tournament) => withGame(tournament, index, { players }));
}

/** The player forfeits any game in hand, and is paired no more. */
export async function dropOut(before: RoomState, player: string, world: World): Promise<RoomState> {
  const room = withTournament(before, (tournament) => withdraw(tournament, player, world.dice));
  const index = requireTournament(room).games.findIndex((game) => isOpen(game) && game.players.includes(player));
  return index < 0 ? room : await forfeit(room, index, [player], world);
}
