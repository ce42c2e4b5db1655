import { stringify } from 'csv-stringify/sync';
import { rank } from './ranking.ts';
import { pointsIn, type TournamentState } from './state.ts';

const tieBreakNames = { swiss: ['Buchholz'], 'round-robin': ['Sonneborn-Berger'], knockout: [], split: [] };

/** What a spreadsheet would turn into a number, a date or a truth value. The library sees to formulas. */
const looksLikeValue = /^(?:[\p{Sc}(.]*\d[\d\s.,:/%()e+-]*|true|false)$/iu;
export const asText = (text: string) => (looksLikeValue.test(text) ? `'${text}` : text);

/** Excel reads UTF-8 only after a byte-order mark. Quotes keep a name whole where the separator is a semicolon. */
export const makeSheet = (rows: (string | number)[][]) =>
  stringify(rows, { bom: true, escape_formulas: true, quoted_string: true, record_delimiter: 'windows' });

/** A row for each player, best first, with the opponents and the points of each round. */
export function makeCsv(tournament: TournamentState): string {
  const rounds = Array.from({ length: tournament.round }, (_, index) => index + 1);
  const names = new Map(tournament.entrants.map(({ player, name }) => [player, name]));
  const company = tournament.format === 'split' ? 'table' : 'opponent';

  const cellsOf = (player: string, round: number) => {
    const games = tournament.games.filter((game) => game.round === round && game.players.includes(player));
    const others = games[0]?.players.filter((other) => other !== player) ?? [];
    const scores = games.filter(({ points }) => points).map((game) => pointsIn(game, player));
    return [
      asText(others.map((other) => names.get(other)).join(', ')),
      scores.length > 0 ? scores.reduce((total, each) => total + each) : '',
    ];
  };

  const header = ['Place', 'Name', 'Points', ...tieBreakNames[tournament.format]].concat(
    rounds.flatMap((round) => [`Round ${round} ${company}`, `Round ${round} points`]),
  );
  const rows = rank(tournament).map(({ place, player, name, points, tieBreak }) => [
    place,
    asText(name),
    points,
    ...(tieBreak === undefined ? [] : [tieBreak]),
    ...rounds.flatMap((round) => cellsOf(player, round)),
  ]);
  return makeSheet([header, ...rows]);
}
