import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { GameDefinition } from '../../../server/engine/definition.ts';
import { withGrid } from '../../../server/plugins/find-grid.ts';
import { loadGames } from '../../../server/plugins/load.ts';
import { pluginInThread } from '../../../server/plugins/plugin.ts';
import { openSandbox } from '../../../server/plugins/sandbox/sandbox.ts';
import { placeOf } from '../../../shared/games/grid.ts';
import { runCommand } from '../../support/command.ts';
import { gameSource, writeFiles } from '../../support/game-folder.ts';
import { pawnsPath, reversiPath } from '../../support/boards.ts';

type Board = string[][];
type Naming = (row: number, column: number, seat: number) => object;

const LINE = [0, 1, 2, 3, 4, 5];
/** Away from the edges, so that every numbering puts every move on the board and on an empty cell at first. */
const MIDDLE = [1, 2, 3, 4].flatMap((row) => [1, 2, 3, 4].map((column) => [row, column] as const));

/** Two seats fill the middle of a board. `naming` is how a move says where. */
function filling(naming: Naming, changes: object = {}) {
  const free = (board: Board) => MIDDLE.filter(([row, column]) => board[row][column] === '');
  const moveTo = (row: number, column: number, seat: number) => ({ type: 'put', ...naming(row, column, seat) });
  return {
    id: 'filling',
    title: 'Filling',
    seats: { min: 2, max: 2 },
    setup: () => ({ board: LINE.map(() => LINE.map(() => '')), turn: 0 }),
    waiting: ({ board, turn }) => [{ seat: turn, moves: free(board).map((cell) => moveTo(...cell, turn)) }],
    play({ board }, seat, move) {
      const [row, column] = free(board).find((cell) => JSON.stringify(moveTo(...cell, seat)) === JSON.stringify(move))!;
      return { state: { board: board.with(row, board[row].with(column, 'XO'[seat])), turn: 1 - seat } };
    },
    outcome: ({ board }) => (free(board).length > 0 ? null : { winners: [] }),
    view: ({ board }) => ({ board }),
    ...changes,
  } as GameDefinition<{ board: Board; turn: number }>;
}

const gridOf = async (game: object) => (await withGrid(pluginInThread(game as GameDefinition))).plugin?.gridLayout;
const byRowAndColumn: Naming = (row, column) => ({ row, column });

describe('the cell that a move names', () => {
  it.each<[string, Naming]>([
    ['from 0', byRowAndColumn],
    ['from 1', (row, column) => ({ row: row + 1, column: column + 1 })],
    ['from the bottom', (row, col) => ({ row: 5 - row, col })],
    ['as x and y', (y, x) => ({ x, y })],
    ['as a pair', (row, column) => ({ cell: [row + 1, column + 1] })],
    ['as an object', (row, column) => ({ to: { row, column } })],
    ['as in Reversi', (row, column) => ({ cell: 'ABCDEF'[column] + (row + 1) })],
    ['as in chess', (row, column) => ({ square: 'abcdef'[column] + (6 - row) })],
  ])('is the one that it changes, written %s', async (_, naming) => {
    const grid = await gridOf(filling(naming));
    const rows = LINE.map(() => LINE);
    for (const [row, column] of MIDDLE)
      expect(placeOf(naming(row, column, 0), grid!, rows)?.to).toEqual({ row, column });
  });

  it.each<[string, Naming]>([
    ['has rows and columns the other way round', (row, column) => ({ row: column, column: row })],
    ['counts from the right', (row, column) => ({ row, column: 5 - column })],
    ['counts from the middle', (row, column) => ({ row: row - 3, column: column - 3 })],
    ['counts rows from 1 and columns from 0', (row, column) => ({ row: row + 1, column })],
    ['counts from each seat’s own edge', (row, column, seat) => ({ row: seat === 0 ? row : 5 - row, column })],
  ])('is none in a game that %s', async (_, naming) => {
    expect(await gridOf(filling(naming))).toBeUndefined();
  });

  it('is a column, where a move has no row', async () => {
    const grid = await gridOf(filling((_, column) => ({ column: column + 1 })));
    expect(placeOf({ column: 3 }, grid!, [LINE])?.to).toEqual({ column: 2 });
  });

  it('is on the board that changes, where there are two', async () => {
    const view = ({ board }: { board: Board }) => ({ decoy: board.map(() => LINE), board });
    expect(await gridOf(filling(byRowAndColumn, { view }))).toMatchObject({ field: 'board', moves: ['put'] });
  });

  it('is none in a game whose moves are so slow that they would hold up the start', async () => {
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => void vi.useRealTimers());
    const game = filling(byRowAndColumn);
    const play = vi.fn<typeof game.play>((...args) => (vi.advanceTimersByTime(1000), game.play(...args)));
    expect(await gridOf({ ...game, play })).toBeUndefined();
    expect(play).toHaveBeenCalledTimes(15);
  });

  it('is as the game declares, and none if it declares nothing and cannot be played', async () => {
    const gridLayout = { field: 'board', countFrom: 1 };
    const play = () => JSON.parse('') as never;
    expect(await gridOf(filling(byRowAndColumn, { play, gridLayout }))).toEqual(gridLayout);
    expect(await gridOf(filling(byRowAndColumn, { play }))).toBeUndefined();
  });
});

describe('whose piece is whose', () => {
  it('is found with the look of the board', async () => {
    const [reversi, pawns] = await Promise.all(
      (await loadGames([reversiPath, pawnsPath])).map(({ definition }) => gridOf(definition)),
    );
    expect(reversi).toMatchObject({ countFrom: 0, rowsUp: false, chequered: false, pieces: ['⚫', '⚪'] });
    expect(pawns).toMatchObject({ rowsUp: true, chequered: true, pieces: ['♙', '♟'], topSeat: 1 });
  });

  it('is not said where the dice may decide it', async () => {
    const game = filling(byRowAndColumn);
    const setup: typeof game.setup = (table) => ({ ...game.setup(table), roll: table.dice(1000) });
    expect(await gridOf({ ...game, setup })).toMatchObject({ countFrom: 0, pieces: undefined });
  });
});

describe('rules that fail in the trial', () => {
  const failures = {
    hangs: 'for (;;);',
    throws: 'throw new Error("No.");',
    exits: 'process.exit(1);',
    rejects: 'void Promise.reject(new Error("No.")); return { count: 0 };',
  };
  function failingGames() {
    const files = Object.entries(failures).map(
      ([id, code]) => [`${id}.mjs`, gameSource(`id: '${id}', setup() { ${code} }`)] as const,
    );
    return [writeFiles(Object.fromEntries(files)), reversiPath];
  }

  it('keep neither the server from starting nor another game from its board', async () => {
    const { games, close } = await openSandbox(failingGames(), () => undefined);
    close();
    expect(games.map(({ id, plugin }) => `${id}: ${plugin?.gridLayout?.field}`)).toEqual([
      ...Object.keys(failures)
        .sort()
        .map((id) => `${id}: undefined`),
      'reversi: board',
    ]);
  });

  it('are not run by a command that is about another game', async () => {
    const env = { PARLOUR_GAMES: failingGames().join() };
    expect(await runCommand('show -', '4453', { env })).toMatchObject({ code: 0, stderr: '' });
    expect((await runCommand('play reversi --players 2', ['d3', 'quit'], { env })).stdout).toContain('plays d3');
  });
});

describe('a board in the terminal', () => {
  it('has coordinates and marks the legal cells, and takes a move by its cell', async () => {
    const env = { PARLOUR_GAMES: reversiPath };
    const { stdout } = await runCommand('play reversi --players 2', ['a1', 'D3', 'quit'], { env });
    expect(stdout).toContain(['    a  b  c  d  e  f  g  h', '  1 ·  ·  ·  ·  ·  ·  ·  ·'].join('\n'));
    expect(stdout).toContain('  4 ·  ·  *  ⚪ ⚫ ·  ·  ·');
    expect(stdout).toMatch(/d3, c4, f5, e6[^]*such as d3[^]*Player 1 plays d3/);
  });

  it('takes a move from one cell to another, and asks which of several is meant', async () => {
    const moves = ['a2 a3', 'e4e3', 'a3-b4', 'pass', 'b4 b5'];
    const { stdout } = await runCommand('play pawns --players 2', [...moves, 'promote to a rook'], {
      env: { PARLOUR_GAMES: pawnsPath },
    });
    expect(stdout).toMatch(/Which move\? Type \d \(Promote to a queen\), [^]*5 · ♖ · · ·[^]*Player 1 wins/);
  });
});
