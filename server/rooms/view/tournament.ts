import type { GameId } from '../../../shared/games/catalog.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { Board, Tournament, Wall } from '../../../shared/protocol/tournament.ts';
import type { InstalledGame } from '../../engine/game.ts';
import { viewMatch } from '../../engine/match/view.ts';
import { makeCsv } from '../../tournaments/csv.ts';
import { standingsOf } from '../../tournaments/entrants.ts';
import { memoise } from '../model/memoise.ts';
import type { RoomState, RoomTournament, Table } from '../model/state.ts';
import { hasEnded } from '../tournament/current.ts';

export const viewTournament = memoise((tournament: RoomTournament, game: GameId): Tournament => {
  const { number, format, round, rounds, settings, nextRoundAt, games } = tournament;
  const [over, standings] = [hasEnded(tournament), standingsOf(tournament)];
  return { number, format, game, round, rounds, over, ...settings, nextRoundAt, standings, games };
});

const viewBoard = memoise(({ match, game }: Table, installed: InstalledGame): Board | undefined => {
  if (!match || game === undefined) return undefined;
  const { view, waiting, clocks, deadline } = viewMatch(match, installed, null, []);
  return { game, view, toMove: waiting.map(({ seat }) => seat), clocks, deadline };
});

export const viewWall = memoise((tables: Table[], game: InstalledGame) => {
  const wall: Wall = {};
  for (const [number, table] of tables.entries()) {
    const board = viewBoard(table, game);
    if (board) wall[number] = board;
  }
  return wall;
});

export const resultsAsCsv = ({ tournament }: RoomState) =>
  makeCsv(tournament ?? refuse('illegal', 'no-tournament-results'));
