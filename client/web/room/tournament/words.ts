import { plural, t } from '@lingui/core/macro';
import type { Room } from '../../../../shared/protocol/room.ts';
import type { Format } from '../../../../shared/protocol/tournament-formats.ts';
import type { Tournament, TournamentStanding } from '../../../../shared/protocol/tournament.ts';
import { isolate, listNames } from '../../ui/name.tsx';
import { isBye, isOffline, isReplay, nameOf, type Game } from './pairings.ts';

export const formatName = (format: Format): string =>
  ({
    'round-robin': t`Round robin`,
    swiss: t({ message: 'Swiss', context: 'tournament format' }),
    knockout: t({ message: 'Knockout', context: 'tournament format' }),
    split: t`Split into tables`,
  })[format];

export const wordTieBreak = (format: Format): string | undefined =>
  ({
    swiss: t`Ties are broken by the opponents’ points (Buchholz).`,
    'round-robin': t`Ties are broken by the points of those beaten, and half of those drawn with (Sonneborn-Berger).`,
    knockout: undefined,
    split: undefined,
  })[format];

export function roundName({ format, rounds }: Tournament, round: number): string {
  if (format === 'split') return t`All tables`;
  const last = [t({ message: 'Final', context: 'round of a knockout' }), t`Semi-finals`, t`Quarter-finals`];
  return (format === 'knockout' ? last[rounds - round] : undefined) ?? t`Round ${round} of ${rounds}`;
}

export const tableName = (table: number) => t`Table ${{ number: table + 1 }}`;

export const wordPlaying = (count: number) =>
  plural(count, { one: '# table is still playing', other: '# tables are still playing' });

export function wordStatus({ status, sitsOutNext }: TournamentStanding): string | undefined {
  if (!status) return sitsOutNext && t`sits out next`;
  return {
    resting: t`resting`,
    'sitting-out': t`sitting out`,
    joining: t`joins next round`,
    out: t({ message: 'out', context: 'of a knockout' }),
    left: t`withdrawn`,
  }[status];
}

/** What decided a game, where the score does not say. */
export function wordEnding(game: Game): string | undefined {
  if (isBye(game)) return t({ message: 'Bye', context: 'a round without an opponent' });
  if (!game.ending) return game.resigned && t`By resignation`;
  return {
    forfeit: t`By forfeit`,
    corrected: t`Set by the host`,
    dice: t`Decided by the dice`,
    time: t`Won on time`,
    unfinished: t`Not finished`,
  }[game.ending];
}

/** What holds an open game up, if anything does. */
export function wordHoldUp(tournament: Tournament, room: Room, game: Game): string | undefined {
  if (game.winners) return undefined;
  const absent = game.waitsFor ?? game.players.filter((player) => isOffline(room, player));
  const count = absent.length;
  const names = listNames(absent.map((player) => nameOf(tournament, player)));
  if (game.waitsFor) return t`Waiting for ${names}, whose device is at another table`;
  return count > 0 ? plural(count, { one: `${names} is offline`, other: `${names} are offline` }) : undefined;
}

export function wordOutcome(tournament: Tournament, game: Game): string {
  const { winners, ending, points = [] } = game;
  const count = winners?.length ?? 0;
  const names = listNames((winners ?? []).map((player) => nameOf(tournament, player)));
  if (ending === 'unfinished') return t`The game was not finished.`;
  if (count === 0) return points.includes(0.5) ? t`The game was drawn.` : t`Nobody won.`;
  if (ending === 'forfeit')
    return plural(count, { one: `${names} won by forfeit.`, other: `${names} won by forfeit.` });
  if (ending === 'time') return plural(count, { one: `${names} won on time.`, other: `${names} won on time.` });
  if (ending === 'corrected') return t`The host gave the game to ${names}.`;
  if (ending === 'dice') return t`After three draws, the dice chose ${names}.`;
  return plural(count, { one: `${names} won.`, other: `${names} won.` });
}

/** Who is at the table, as the device with the players `mine` should hear it. */
export function wordMeeting(tournament: Tournament, game: Game, mine: string[]): string {
  const [first = '', second = ''] = game.players.map((player) => isolate(nameOf(tournament, player)));
  const others = game.players.filter((player) => !mine.includes(player));
  const count = game.players.length;
  if (count !== 2) return plural(count, { one: '# player', other: '# players' });
  if (tournament.format === 'split') return listNames(game.players.map((player) => nameOf(tournament, player)));
  if (others.length !== 1 || mine.length > 1) return t`${first} against ${second}`;
  const opponent = isolate(nameOf(tournament, others[0] ?? ''));
  if (game.winners) return t`You played ${opponent}`;
  return isReplay(tournament, game) ? t`You play ${opponent} again` : t`You play ${opponent}`;
}
