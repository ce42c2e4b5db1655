import type { Manifest } from '../../shared/games/catalogue.ts';
import type { Room } from '../../shared/protocol/room.ts';
import type { Format } from '../../shared/protocol/tournament-formats.ts';
import type { Tournament } from '../../shared/protocol/tournament.ts';
import { memberName } from './scene.ts';
import { describePairing, entrantName, gamesTable, ownPlayers, standingsTable } from './tournament-tables.ts';
import { count, listOf } from './wording.ts';

const formatNames: Record<Format, string> = {
  'round-robin': 'A round robin',
  swiss: 'A Swiss',
  knockout: 'A knockout',
  split: 'One round at several tables',
};

const isRoundOver = ({ games }: Tournament) => games.every(({ winners }) => winners !== null);

/** What happens next for someone with no match to play, and who can make it happen. */
export function nextInTournament(tournament: Tournament, room: Room, me: string): string[] {
  const host = memberName(room, room.host);
  const isHost = room.host === me;
  if (tournament.over) {
    return [isHost ? 'Type results FILE to keep the results, and end for the lobby.' : `Waiting for ${host}.`];
  }
  if (!isRoundOver(tournament)) return ['Other games are still on. Type games, watch GAME or standings.'];
  if (tournament.auto) return [`The next round starts in ${count(tournament.pauseSeconds, 'second')}.`];
  return [isHost ? 'Type next to start the next round.' : `Waiting for ${host} to start the next round.`];
}

/** The seats that have lost the room's match by forfeit. */
export function forfeitedSeats(tournament: Tournament | null, { match, seats }: Room): number[] {
  const game = tournament?.games.find((each) => each.match === match?.number);
  if (game?.ending !== 'forfeit') return [];
  return seats.flatMap(({ player }, seat) => (game.winners?.includes(player) ? [] : seat));
}

function ownPlace(tournament: Tournament, id: string): string[] {
  const { games, round, standings } = tournament;
  const name = entrantName(tournament, id);
  const game = games.findLast((each) => each.round === round && each.players.includes(id));
  const status = standings.find(({ player }) => player === id)?.status;
  if (status === 'joining') return [`${name} joins at the next round.`];
  if (game?.waitsFor) return [`The game of ${name} begins once the device that it needs is free.`];
  return status && game?.table === undefined ? [`${name} has no game in this round.`] : [];
}

/** What comes before a new match: that a tournament or a round has begun. */
export function roundNews(
  before: Tournament | null,
  tournament: Tournament,
  { title }: Manifest,
  room: Room,
  me: string,
): string[] {
  const { number, format, round, rounds, standings, auto, forfeitSeconds } = tournament;
  const isNew = number !== before?.number;
  if (tournament.over || (!isNew && round === before.round)) return [];
  const opening = [
    `${formatNames[format]}: ${title}, ${count(standings.length, 'player')}, ${count(rounds, 'round')}.`,
    ...(auto ? [`Whoever is offline for ${count(forfeitSeconds, 'second')} of a game forfeits it.`] : []),
  ];
  const own = ownPlayers(room, me).flatMap((id) => ownPlace(tournament, id));
  return ['', ...(isNew ? opening : []), ...gamesTable(tournament, round, room), ...own];
}

/** What comes after a match's own end: results that were not played out here, and the end of a round. */
export function resultNews(before: Tournament | null, tournament: Tournament, room: Room, me: string): string[] {
  const earlier = before?.number === tournament.number ? before : undefined;
  const own = ownPlayers(room, me);
  const isPlaying = room.match?.outcome === null && room.seats.some(({ player }) => own.includes(player));
  const results = tournament.games.flatMap((game, index) => {
    const old = earlier?.games[index];
    const isNews = old && game.winners && (String(old.points) !== String(game.points) || old.ending !== game.ending);
    // Someone who is thinking is spared the other tables.
    const matters = !isPlaying || game.players.some((player) => own.includes(player));
    return isNews && matters ? `Game ${index + 1}. ${describePairing(tournament, game, room)}.` : [];
  });

  const hasJustPlayed = tournament.games.some(
    ({ winners, players }, index) =>
      winners && earlier?.games[index]?.winners === null && players.some((id) => own.includes(id)),
  );
  const wasOver = earlier?.round === tournament.round && isRoundOver(earlier) && earlier.over === tournament.over;
  if (!isRoundOver(tournament))
    return hasJustPlayed && !isPlaying ? [...results, ...nextInTournament(tournament, room, me)] : results;
  if (wasOver) return results;
  const first = tournament.standings.flatMap(({ player, place }) =>
    place === 1 ? entrantName(tournament, player) : [],
  );
  const verdict = first.length > 0 ? `First place: ${listOf(first, 'and')}.` : 'Nobody won the final.';
  const winners = tournament.over ? [`The tournament is over. ${verdict}`] : [];
  return [...results, '', ...standingsTable(tournament, own), ...winners, ...nextInTournament(tournament, room, me)];
}
