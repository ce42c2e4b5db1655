import type { Room } from '../../shared/protocol/room.ts';
import { pointsText, type Format } from '../../shared/protocol/tournament-formats.ts';
import type { Pairing, Tournament, TournamentStanding } from '../../shared/protocol/tournament.ts';
import { isolate } from './sanitise.ts';
import { listOf } from './wording.ts';

const tieBreakNames: Partial<Record<Format, string>> = { swiss: 'Buchholz', 'round-robin': 'Sonneborn-Berger' };

const statusWords: Record<NonNullable<TournamentStanding['status']>, string> = {
  resting: 'rests',
  'sitting-out': 'sits out',
  joining: 'joins next round',
  out: 'out',
  left: 'left',
};

const endingWords: Record<NonNullable<Pairing['ending']>, string> = {
  forfeit: 'by forfeit',
  corrected: 'as the host decided',
  dice: 'by the dice',
  time: 'on time',
  unfinished: '',
};

export const entrantName = ({ standings }: Tournament, id: string) =>
  isolate(standings.find(({ player }) => player === id)?.name ?? 'Someone');

/** The players at this keyboard. */
export const ownPlayers = ({ players }: Room, me: string) =>
  players.flatMap(({ id, member }) => (member === me ? [id] : []));

/** The names come last, since their width on a screen is not known. */
export function standingsTable({ format, round, rounds, over, standings }: Tournament, own: string[]): string[] {
  const tieBreakName = tieBreakNames[format];
  const rows = standings.map(({ player, name, place, points, tieBreak, status }) => {
    const remarks = [own.includes(player) && 'you', status && statusWords[status]].filter(Boolean).join(', ');
    const broken = tieBreak === undefined ? '' : pointsText(tieBreak).padStart((tieBreakName?.length ?? 0) + 2);
    const figures = `${String(place).padStart(7)}${pointsText(points).padStart(8)}${broken}`;
    return `${figures}  ${isolate(name)}${remarks && ` (${remarks})`}`;
  });
  const heading = over ? 'Final standings:' : `Standings in round ${round} of ${rounds}:`;
  return [heading, `  Place  Points${tieBreakName ? `  ${tieBreakName}` : ''}  Name`, ...rows];
}

function describeResult(tournament: Tournament, { players, winners, points, ending, table }: Pairing): string {
  if (ending === 'unfinished') return 'not finished';
  if (players.length === 1 && table === undefined) return 'a bye';
  const names = (winners ?? []).map((id) => entrantName(tournament, id));
  const nobody = points?.some((each) => each > 0) ? 'a draw' : 'nobody won';
  return [names.length > 0 ? `${listOf(names, 'and')} won` : nobody, ending && endingWords[ending]].join(' ').trim();
}

/** Why a game has no result yet. */
function describeWait(tournament: Tournament, { players, waitsFor }: Pairing, room: Room): string {
  const names = (ids: string[]) =>
    listOf(
      ids.map((id) => entrantName(tournament, id)),
      'and',
    );
  if (waitsFor) return `waiting for the device of ${names(waitsFor)}`;
  const away = room.members.flatMap(({ id, online }) => (online ? [] : ownPlayers(room, id)));
  const offline = players.filter((player) => away.includes(player));
  return offline.length > 0 ? `playing, with ${names(offline)} offline` : 'playing';
}

export function describePairing(tournament: Tournament, game: Pairing, room: Room): string {
  const names = game.players.map((id) => entrantName(tournament, id));
  const company = tournament.format === 'split' ? listOf(names, 'and') : names.join(' against ');
  return `${company}: ${game.winners ? describeResult(tournament, game) : describeWait(tournament, game, room)}`;
}

/** People count games from 1. */
export function gamesTable(tournament: Tournament, round: number, room: Room): string[] {
  const rows = tournament.games.flatMap((game, index) =>
    game.round === round ? `  Game ${index + 1}. ${describePairing(tournament, game, room)}` : [],
  );
  return [`Round ${round} of ${tournament.rounds}:`, ...rows];
}
