import { limits } from '../../../shared/limits.ts';
import type { Result, Standing } from '../../../shared/protocol/messages.ts';
import { resignedIn } from '../../engine/match/match.ts';
import { findPlayer } from './players.ts';
import { playerIn } from './seats.ts';
import type { RoomState } from './state.ts';
import { outcomeAt, tableAt, withMatch } from './tables.ts';

/** Past the limit, the lowest rows of those who are no longer here make way. */
function withinLimit(room: RoomState, standings: Standing[]): Standing[] {
  const excess = standings.length - limits.scoreboardRows;
  if (excess <= 0) return standings;
  const dropped = standings.filter(({ player }) => !findPlayer(room, player)).slice(-excess);
  return standings.filter((row) => !dropped.includes(row));
}

function tally(room: RoomState, { players, playerIds, winners }: Result, weight: 1 | -1): Standing[] {
  const standings = new Map(room.scoreboard.standings.map((row) => [row.player, row]));
  for (const [seat, player] of playerIds.entries()) {
    const { name = players[seat] ?? '', played = 0, wins = 0 } = standings.get(player) ?? {};
    standings.set(player, {
      player,
      name,
      played: played + weight,
      wins: wins + (winners.includes(seat) ? weight : 0),
    });
  }
  const rows = [...standings.values()].filter(({ played }) => played > 0);
  return withinLimit(
    room,
    rows.sort((a, b) => b.wins - a.wins || a.played - b.played),
  );
}

export function addResult(room: RoomState, result: Result): RoomState {
  const results = [...room.scoreboard.results, result].sort((a, b) => a.number - b.number);
  return {
    ...room,
    scoreboard: { standings: tally(room, result, 1), results: results.slice(-limits.rememberedMatches) },
  };
}

export function withdrawResult(room: RoomState, result: Result): RoomState {
  const results = room.scoreboard.results.filter(({ number }) => number !== result.number);
  return { ...room, scoreboard: { standings: tally(room, result, -1), results } };
}

export function renameInScoreboard(room: RoomState, id: string, name: string): RoomState {
  const standings = room.scoreboard.standings.map((row) => (row.player === id ? { ...row, name } : row));
  const results = room.scoreboard.results.map((result) => ({
    ...result,
    players: result.players.map((old, seat) => (result.playerIds[seat] === id ? name : old)),
  }));
  return { ...room, scoreboard: { standings, results } };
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
