import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Result } from '../../../shared/protocol/messages.ts';
import type { Pairing, Tournament } from '../../../shared/protocol/tournament.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { standingsOf } from '../../tournaments/entrants.ts';
import { isOver, nextRound } from '../../tournaments/rounds.ts';
import { entrantOf, type TournamentState } from '../../tournaments/state.ts';
import { memoise } from '../model/memoise.ts';
import { findPlayer } from '../model/players.ts';
import { updateQueue } from '../model/queue.ts';
import { fillUpTo, reseat } from '../model/seats.ts';
import type { RoomState, RoomTournament, Table } from '../model/state.ts';

export const requireTournament = ({ tournament }: RoomState): RoomTournament =>
  tournament ?? refuse('illegal', 'no-tournament');

export const hasEnded = memoise((tournament: RoomTournament) => isOver(tournament));

/** The room after a step of the tournament's own rules. The tables follow in the after-change step. */
export function withTournament(room: RoomState, step: (tournament: TournamentState) => TournamentState): RoomState {
  const before = requireTournament(room);
  const after = step(before);
  return after === before ? room : { ...room, tournament: { ...before, ...after } };
}

export const pairingAt = ({ tournament }: RoomState, { game }: Table) =>
  game === undefined ? undefined : tournament?.games[game];

export const allowsTakebacks = (room: RoomState, table: Table) =>
  !room.tournament || (room.tournament.settings.takebacks && pairingAt(room, table)?.winners === null);

export const viewTournament = memoise((tournament: RoomTournament, game: GameId): Tournament => {
  const { number, format, round, rounds, settings, nextRoundAt, shownTable, games, entry } = tournament;
  const [over, standings] = [hasEnded(tournament), standingsOf(tournament)];
  return { number, format, game, round, rounds, over, ...settings, nextRoundAt, shownTable, standings, games, entry };
});

/** A game counts on the scoreboard, and has an entry in the history, if it was begun and has a result. */
export function resultOf(room: RoomState, pairing: Pairing | undefined): Result | undefined {
  if (!pairing?.winners || pairing.match === undefined || pairing.ending === 'unfinished') return undefined;
  const { match, players, winners, resigned, record } = pairing;
  return {
    number: match,
    game: room.game.id,
    players: players.map((player) => entrantOf(requireTournament(room), player)?.name ?? ''),
    playerIds: players,
    winners: winners.map((player) => players.indexOf(player)),
    resigned,
    record,
  };
}

export function startNextRound(before: RoomState): RoomState {
  const room = withTournament(before, nextRound);
  return { ...room, tournament: { ...requireTournament(room), nextRoundAt: undefined } };
}

/** Back to the lobby, with the seats that it had. */
export function closeTournament(room: RoomState): RoomState {
  const tournament = requireTournament(room);
  if (!hasEnded(tournament)) refuse('illegal', 'tournament-unfinished');
  const players = tournament.lobby.flatMap((id) => findPlayer(room, id) ?? []).filter(({ sitsOut }) => !sitsOut);
  // Two of them may have come to share a device since.
  const seats = fillUpTo(Infinity, room, [], players);
  // The same intent may go on to seat people from the queue.
  return updateQueue(room, reseat({ ...room, tournament: null, savedGames: new Map() }, seats));
}
