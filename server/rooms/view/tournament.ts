import { refuse } from '../../../shared/text/refuse.ts';
import type { Board, Wall } from '../../../shared/protocol/tournament.ts';
import type { InstalledGame } from '../../engine/game.ts';
import { viewMatch } from '../../engine/match/view.ts';
import { makeCsv } from '../../tournaments/csv.ts';
import { memoise } from '../model/memoise.ts';
import type { RoomState, Table } from '../model/state.ts';

const viewBoard = memoise(({ match, game }: Table, installed: InstalledGame): Board | undefined => {
  if (!match || game === undefined) return undefined;
  const { view, waiting, clocks, deadline, runsFrom } = viewMatch(match, installed, null, []);
  return { game, view, toMove: waiting.map(({ seat }) => seat), clocks, deadline, runsFrom };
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
