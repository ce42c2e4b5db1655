import { limits } from '../../../shared/limits.ts';
import type { Outcome } from '../../../shared/protocol/room.ts';
import { resignedIn, type MatchState } from '../../engine/match/match.ts';
import { finish, verdictOf, type Verdict } from '../../tournaments/results.ts';
import { withGame } from '../../tournaments/state.ts';
import { saveFileOf } from '../model/save-file.ts';
import type { RoomState, Table, World } from '../model/state.ts';
import { hasSecrets, isRunning, outcomeAt, tableAt, withMatch } from '../model/tables.ts';
import { pairingAt, withTournament } from './current.ts';
import { resignAll, resignedAt } from './forfeits.ts';
import { clearTable } from './tables.ts';

function verdictAt(room: RoomState, table: Table, match: MatchState, { winners }: Outcome): Verdict {
  const players = table.seats.map(({ player }) => player);
  const won = players.filter((_, seat) => winners.includes(seat));
  const verdict = verdictOf(players, won, room.game, resignedAt(table));
  if (match.outOfTime !== undefined) return { ...verdict, ending: 'time' };
  const resigned = resignedIn(match);
  return resigned.length > 0 ? { ...verdict, resigned } : verdict;
}

/** Keeps what it takes to review a game or save it, once its table is cleared. Secrets that never came out stay so. */
async function keepGame(
  before: RoomState,
  index: number,
  table: Table,
  match: MatchState,
  now: number,
): Promise<RoomState> {
  const { record } = match.facts;
  const room = withTournament(before, (each) => withGame(each, index, { record }));
  if (hasSecrets(room, table)) return room;
  const savedGames = new Map(room.savedGames).set(String(index), await saveFileOf(room, table.seats, match, now));
  const size = [...savedGames.values()].reduce((sum, file) => sum + file.length, 0);
  return size > limits.savedGamesBytes ? room : { ...room, savedGames };
}

/** Enters a finished match's result, or stops a match whose result has been decided some other way. */
export async function closeGame(before: RoomState, number: number, world: World): Promise<RoomState> {
  const table = tableAt(before, number);
  const { game: index, match } = table;
  const pairing = pairingAt(before, table);
  if (!match || match.reported || !pairing || index === undefined) return before;
  const keep = async (room: RoomState) =>
    withMatch(await keepGame(room, index, table, match, world.now), number, { ...match, reported: true });

  const { players, winners } = pairing;
  if (!winners) {
    const outcome = outcomeAt(table);
    if (!outcome) return before;
    return keep(
      withTournament(before, (each) => finish(each, index, verdictAt(before, table, match, outcome), world.dice)),
    );
  }

  const room = await keep(before);
  const losers = players.filter((player) => !winners.includes(player));
  const conceded = await resignAll(room, number, losers, world);
  // Only a match that is over has a record to review.
  const record = hasSecrets(room, table) ? undefined : tableAt(conceded, number).match?.facts.record;
  // A forfeit concedes the match, but nobody resigns by the host's ruling.
  const isConceded = pairing.ending === 'forfeit' && winners.length > 0 && !isRunning(tableAt(conceded, number));
  return withTournament(isConceded ? conceded : clearTable(room, number), (each) => withGame(each, index, { record }));
}
