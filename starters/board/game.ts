// Four in a row, anywhere on the board. It needs no screen and no bot: Parlour plays a grid by tapping, and searches it.
import type { GameDefinition } from 'parlour/game';

const SIZE = 6;
const IN_A_ROW = 4;
const STONES = ['🔴', '🔵'];
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

export interface State {
  /** Rows of cells, each a stone or empty. */
  board: string[][];
  turn: number;
  winner: number | null;
}

/** A move with a row and a column is played by tapping that cell. */
export type Move = { type: 'place'; row: number; column: number };

const freeCells = (board: string[][]): Move[] =>
  board.flatMap((cells, row) => cells.flatMap((cell, column) => (cell ? [] : { type: 'place', row, column })));

function makesALine(board: string[][], { row, column }: Move): boolean {
  function run(down: number, right: number): number {
    let steps = 0;
    while (board[row + down * (steps + 1)]?.[column + right * (steps + 1)] === board[row][column]) steps++;
    return steps;
  }
  return DIRECTIONS.some(([down, right]) => 1 + run(down, right) + run(-down, -right) >= IN_A_ROW);
}

const game: GameDefinition<State, Move> = {
  id: 'my-game',
  title: 'My game',
  seats: { min: 2, max: 2 },
  description: `Make a line of ${IN_A_ROW} stones.`,
  rules: [`Take turns to place a stone. The first with ${IN_A_ROW} in a row, across, down or on a slant, wins.`],

  // Everyone may see the whole state, which allows undo and the bot `search`.
  // If you add a hand or any other secret, delete `open` and `takebacks`.
  open: true,
  takebacks: true,
  clock: true,
  skill: true,

  setup: () => ({ board: Array.from({ length: SIZE }, () => Array<string>(SIZE).fill('')), turn: 0, winner: null }),

  // Who has to move, and what they may play.
  waiting({ board, turn, winner }) {
    const moves = winner === null ? freeCells(board) : [];
    return moves.length > 0 ? [{ seat: turn, moves }] : [];
  },

  // Gives a new state, and leaves the old one as it is.
  play(state, seat, move) {
    const { row, column } = move;
    const board = state.board.with(row, state.board[row].with(column, STONES[seat]));
    const winner = makesALine(board, move) ? seat : null;
    return { state: { board, turn: 1 - seat, winner }, events: [{ type: 'placed', seat, row, column }] };
  },

  outcome({ board, winner }) {
    if (winner !== null) return { winners: [winner] };
    return board.every((cells) => cells.every(Boolean)) ? { winners: [] } : null;
  },

  // Equal rows are shown as a grid.
  view: ({ board }) => ({ board }),

  moveLabels: { place: 'Play {cell}' },
  eventLabels: { placed: '{seat} plays {cell}.' },
};

export default game;
