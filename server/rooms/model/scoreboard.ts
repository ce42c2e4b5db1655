import { limits } from '../../../shared/limits.ts';
import type { Result, Standing } from '../../../shared/protocol/messages.ts';
import { resignedIn } from '../../engine/match/match.ts';
import { findPlayer } from './players.ts';
import { playerIn } from './seats.ts';
import type { RoomState } from './state.ts';
import { outcomeAt, tableAt, withMatch } from './tables.ts';

export const byWins = (a: Standing, b: Standing) => b.wins - a.wins || a.played - b.played;

/** Everyone's totals of all time, in no order. */
export const allStandings = (room: RoomState) => [...room.scoreboard.standings, ...room.olderStandings];

/** Past the limit, the lowest rows of those who are not here make way, so that the message stays small. */
function withScoreboard(room: RoomState, rows: Standing[], older: Standing[], results: Result[]): RoomState {
  const sorted = rows.filter(({ played }) => played > 0).sort(byWins);
  const excess = sorted.length - limits.scoreboardRows;
  const moved = excess > 0 ? sorted.filter(({ player }) => !findPlayer(room, player)).slice(-excess) : [];
  const olderStandings = moved.length > 0 ? [...older, ...moved] : older;
  const standings = sorted.filter((row) => !moved.includes(row));
  const more = olderStandings.length > 0 && { more: olderStandings.length };
  return { ...room, olderStandings, scoreboard: { standings, results, ...more } };
}

function tally(room: RoomState, { players, playerIds, winners }: Result, weight: 1 | -1, results: Result[]): RoomState {
  const rows = new Map(room.scoreboard.standings.map((row) => [row.player, row]));
  let older = room.olderStandings;
  for (const [seat, player] of playerIds.entries()) {
    const old = rows.get(player) ?? older.find((row) => row.player === player);
    if (!old && rows.size + older.length >= limits.standingsPerRoom) continue;
    if (old && !rows.has(player)) older = older.filter((row) => row !== old);
    const { name = players[seat] ?? '', played = 0, wins = 0 } = old ?? {};
    // An earlier release dropped rows, so a result of its own may be in no total.
    const won = Math.max(wins + (winners.includes(seat) ? weight : 0), 0);
    rows.set(player, { player, name, played: played + weight, wins: Math.min(won, played + weight) });
  }
  return withScoreboard(room, [...rows.values()], older, results);
}

export function addResult(room: RoomState, result: Result): RoomState {
  const results = [...room.scoreboard.results, result].sort((a, b) => a.number - b.number);
  const people = result.playerIds.filter((id) => findPlayer(room, id)?.member !== undefined);
  const kept: RoomState = people.length > 1 ? { ...room, lasting: true } : room;
  return tally(kept, result, 1, results.slice(-limits.rememberedMatches));
}

export function withdrawResult(room: RoomState, result: Result): RoomState {
  const results = room.scoreboard.results.filter(({ number }) => number !== result.number);
  return tally(room, result, -1, results);
}

export function renameInScoreboard(room: RoomState, id: string, name: string): RoomState {
  const renamed = (rows: Standing[]) =>
    rows.some(({ player }) => player === id) ? rows.map((row) => (row.player === id ? { ...row, name } : row)) : rows;
  const results = room.scoreboard.results.map((result) => ({
    ...result,
    players: result.players.map((old, seat) => (result.playerIds[seat] === id ? name : old)),
  }));
  return withScoreboard(room, renamed(room.scoreboard.standings), renamed(room.olderStandings), results);
}

/** Records a table's match that has just finished, and withdraws one whose finish has been undone. */
export function updateScoreboard(room: RoomState, number: number): RoomState {
  const table = tableAt(room, number);
  const { match } = table;
  const outcome = outcomeAt(table);
  if (!match || match.unscored) return room;
  if (!outcome) {
    return match.result ? withMatch(withdrawResult(room, match.result), number, { ...match, result: undefined }) : room;
  }
  if (match.result) return room;
  const resigned = resignedIn(match);
  const result = {
    number: match.number,
    game: room.game.id,
    players: table.seats.map((seat) => playerIn(room, seat).name),
    playerIds: table.seats.map(({ player }) => player),
    winners: outcome.winners,
    ...(resigned.length > 0 && { resigned }),
    ...(match.outOfTime !== undefined && { outOfTime: match.outOfTime }),
    record: match.facts.record,
  };
  return withMatch(addResult(room, result), number, { ...match, result });
}
