import type { Pairing, TournamentStanding } from '../../shared/protocol/tournament.ts';
import { lacksChampion, progressOf } from './knockout.ts';
import { isUnplayed, pointsIn, type TournamentState } from './state.ts';

type Ranked = Pick<TournamentStanding, 'player' | 'name' | 'points' | 'place' | 'tieBreak'>;
type Row = Omit<Ranked, 'place'>;
/** Scores a player among those who are tied so far. More is better. */
type Criterion = (row: Row, tied: Row[]) => number;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const hasResult = ({ points, ending }: Pairing) => points !== undefined && ending !== 'unfinished';

/** Each player's results, one for each opponent in each game that has ended. */
function encountersOf(games: Pairing[]) {
  const encounters = new Map<string, { opponent: string; scored: number }[]>();
  for (const game of games.filter(hasResult)) {
    for (const player of game.players) {
      const own = encounters.get(player) ?? [];
      for (const opponent of game.players) {
        if (opponent !== player) own.push({ opponent, scored: pointsIn(game, player) });
      }
      encounters.set(player, own);
    }
  }
  return (player: string) => encounters.get(player) ?? [];
}

/** The opponents' points. A bye or a forfeit counts as an opponent with the player's own. */
function buchholzOf(games: Pairing[], pointsOf: (player: string) => number): Map<string, number> {
  const totals = new Map<string, number>();
  for (const game of games.filter(hasResult)) {
    for (const [seat, player] of game.players.entries()) {
      const opponent = isUnplayed(game) ? undefined : game.players[1 - seat];
      totals.set(player, (totals.get(player) ?? 0) + pointsOf(opponent ?? player));
    }
  }
  return totals;
}

function split(tied: Row[], criterion: Criterion): Row[][] {
  const scores = tied.map((row) => criterion(row, tied));
  return [...new Set(scores)].sort((a, b) => b - a).map((score) => tied.filter((_, at) => scores[at] === score));
}

/** Best first. */
export function rank(tournament: TournamentState): Ranked[] {
  const { format, entrants, games } = tournament;
  const totals = new Map<string, number>();
  for (const game of games) {
    for (const player of game.players) totals.set(player, (totals.get(player) ?? 0) + pointsIn(game, player));
  }
  const pointsOf = (player: string) => totals.get(player) ?? 0;
  const encounters = encountersOf(games);
  const buchholz = buchholzOf(games, pointsOf);

  const tieBreakOf = (player: string) => {
    if (format === 'swiss') return buchholz.get(player) ?? 0;
    if (format !== 'round-robin') return undefined;
    return sum(encounters(player).map(({ opponent, scored }) => scored * pointsOf(opponent)));
  };
  const byPoints: Criterion = ({ points }) => points;
  const byTieBreak: Criterion = ({ tieBreak = 0 }) => tieBreak;
  /** Says nothing unless all of the tied have met: one who never had the game cannot lose by it. */
  const byGamesBetween: Criterion = ({ player }, tied) => {
    const met = (a: Row, b: Row) => a === b || encounters(a.player).some(({ opponent }) => opponent === b.player);
    if (!tied.every((a) => tied.every((b) => met(a, b)))) return 0;
    const between = encounters(player).filter(({ opponent }) => tied.some((row) => row.player === opponent));
    return sum(between.map(({ scored }) => scored));
  };
  /** All who are still in are level, so a bye puts nobody ahead. */
  const byExit: Criterion = ({ player }) => {
    const { round, alive } = progressOf(tournament, player);
    return alive ? Number.MAX_SAFE_INTEGER : round;
  };
  const byScore = [byPoints, byTieBreak, byGamesBetween];
  const criteria = { 'round-robin': byScore, swiss: byScore, knockout: [byExit], split: [byPoints] }[format];

  const rows = entrants
    .map(({ player, name }): Row => ({ player, name, points: pointsOf(player), tieBreak: tieBreakOf(player) }))
    .sort((a, b) => b.points - a.points);
  const groups = criteria.reduce((tied, criterion) => tied.flatMap((group) => split(group, criterion)), [rows]);
  const ranked: Ranked[] = [];
  const best = format === 'knockout' && lacksChampion(tournament) ? 2 : 1;
  for (const [above, group] of groups.entries()) {
    const place = Math.max(ranked.length + 1, best + above);
    ranked.push(...group.map((row) => ({ ...row, place })));
  }
  return ranked;
}
