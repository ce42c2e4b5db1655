import type { Outcome } from '../../../shared/protocol/room.ts';
import { resignedIn, type MatchState } from '../../engine/match/match.ts';
import { finish, verdictOf, type Verdict } from '../../tournaments/results.ts';
import { withGame } from '../../tournaments/state.ts';
import { saveIfPossible } from '../history/matches.ts';
import type { RoomState, Table, World } from '../model/state.ts';
import { hasSecrets, isRunning, outcomeAt, tableAt, withMatch } from '../model/tables.ts';
import { pairingAt, withTournament } from './current.ts';
import { enterGame } from './entries.ts';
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

/** Marks the match at a table as reported, and keeps it: in the history, or as a save file if it was cut short. */
async function keepGame(before: RoomState, number: number, record: string | undefined, world: World) {
  const table = tableAt(before, number);
  const { game: index, match } = table;
  if (!match || index === undefined) return before;
  const reported = withMatch(before, number, { ...match, reported: true });
  const room = withTournament(reported, (each) => withGame(each, index, { record }));
  if (pairingAt(room, table)?.ending !== 'unfinished') return enterGame(room, number, world);
  const save = await saveIfPossible(room, table, world.now);
  return save === undefined ? room : { ...room, savedGames: new Map(room.savedGames).set(String(index), save) };
}

/** Enters a finished match's result, or stops a match whose result has been decided some other way. */
export async function closeGame(before: RoomState, number: number, world: World): Promise<RoomState> {
  const table = tableAt(before, number);
  const { game: index, match } = table;
  const pairing = pairingAt(before, table);
  if (!match || match.reported || !pairing || index === undefined) return before;

  const { players, winners } = pairing;
  if (!winners) {
    const outcome = outcomeAt(table);
    if (!outcome) return before;
    const verdict = verdictAt(before, table, match, outcome);
    const room = withTournament(before, (each) => finish(each, index, verdict, world.dice));
    return keepGame(room, number, match.facts.record, world);
  }

  const losers = players.filter((player) => !winners.includes(player));
  const conceded = await resignAll(before, number, losers, world);
  // Only a match that is over has a record to review.
  const record = hasSecrets(before, table) ? undefined : tableAt(conceded, number).match?.facts.record;
  // A forfeit concedes the match, but nobody resigns by the host's ruling.
  const isConceded = pairing.ending === 'forfeit' && winners.length > 0 && !isRunning(tableAt(conceded, number));
  const room = await keepGame(isConceded ? conceded : before, number, record, world);
  return isConceded ? room : clearTable(room, number);
}
