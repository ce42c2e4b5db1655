// What a member is shown of the season.
import type { Catalogue, Manifest } from '../../../shared/games/catalogue.ts';
import { limits } from '../../../shared/limits.ts';
import { eveningNumber } from '../../../shared/protocol/evenings.ts';
import type { Season, SeasonQuery, SeasonStanding } from '../../../shared/protocol/season.ts';
import { botName } from '../../../shared/protocol/seats.ts';
import { idForName } from '../model/players.ts';
import { allStandings, byWins } from '../model/scoreboard.ts';
import type { AttachmentReader, RoomState } from '../model/state.ts';
import { allMatches, latestEvening, type Played } from './matches.ts';
import { isProvisional, markOf, ratingsIn } from './ratings.ts';
import { opponentsOf, standingsIn } from './records.ts';

async function rated(standings: SeasonStanding[], matches: Played[], game: Manifest): Promise<SeasonStanding[]> {
  const ratings = await ratingsIn(matches, game);
  const bots = new Map(
    matches.flatMap(({ players }) => players.flatMap(({ player, bot }) => (bot ? [[player, bot]] : []))),
  );
  const rows = new Map(standings.map((row) => [row.player, row]));
  for (const { bot } of game.marks ?? []) {
    const name = botName(bot);
    const player = idForName(undefined, name);
    bots.set(player, bot);
    if (!rows.has(player)) rows.set(player, { player, name, played: 0, wins: 0 });
  }
  const withRating = (row: SeasonStanding): SeasonStanding => {
    const [mark, own] = [markOf(game, bots.get(row.player)), ratings.get(row.player)];
    if (mark !== undefined) return { ...row, rating: mark, mark: true };
    return own ? { ...row, rating: Math.round(own.rating), provisional: isProvisional(own) || undefined } : row;
  };
  const height = ({ rating = Number.MIN_SAFE_INTEGER }: SeasonStanding) => rating;
  return [...rows.values()].map(withRating).sort((a, b) => height(b) - height(a));
}

function describeEvening(matches: Played[], date: number, utcOffset: number): Season['evening'] {
  const since = matches[0]?.endedAt;
  if (since === undefined) return undefined;
  return { since, ongoing: eveningNumber(since, utcOffset) === eveningNumber(date, utcOffset) };
}

/** `date` is the calendar's. `query.game` may be one that the server no longer has. */
export async function seasonOf(
  room: RoomState,
  query: SeasonQuery,
  { games, date, from }: { games: Catalogue; date: number; from: AttachmentReader },
): Promise<Season> {
  const { utcOffset = 0 } = query;
  const evening = await latestEvening(room.history, from, utcOffset);
  const isAllTime = query.period !== 'evening';
  const inPeriod = isAllTime ? await allMatches(room.history, from) : evening;
  const matches = inPeriod.filter(({ game }) => game === (query.game ?? game));

  // The totals also have what an earlier release counted, and what a full history could not keep.
  const totals = allStandings(room);
  const names = new Map(totals.map(({ player, name }) => [player, name]));
  const renamed = <Row extends { player: string; name: string }>(row: Row) => ({
    ...row,
    name: names.get(row.player) ?? row.name,
  });
  const counted = isAllTime && query.game === undefined ? totals : standingsIn(matches).map(renamed);
  const standings = counted.toSorted(byWins);

  const game = games.get(query.game ?? '');
  const contests = matches.filter((match) => !games.get(match.game)?.cooperative);
  return {
    games: [...new Set(inPeriod.map((match) => match.game).reverse())],
    evening: describeEvening(evening, date, utcOffset),
    standings: isAllTime && game?.skill ? await rated(standings, inPeriod, game) : standings,
    full: (counted === totals && totals.length >= limits.standingsPerRoom) || undefined,
    opponents: query.player === undefined ? undefined : opponentsOf(contests, query.player).map(renamed),
  };
}
