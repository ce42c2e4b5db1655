// Reversi, with no screen code and no bot: the generic screen plays the board, and `search` is the opponent.
import type { GameDefinition } from 'parlour/game';

type Board = string[][];
type Cell = { row: number; column: number };

const DISCS = ['⚫', '⚪'];
const LINE = [0, 1, 2, 3, 4, 5, 6, 7];
const CELLS = LINE.flatMap((row) => LINE.map((column) => ({ row, column })));
const DIRECTIONS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => ({ down, right })));

const at = (board: Board, row: number, column: number) =>
  row >= 0 && row < 8 && column >= 0 && column < 8 ? board[row][column] : '';

/** How many discs the seat would flip in one direction from a cell. */
function flanked(board: Board, seat: number, { row, column }: Cell, { down, right }: (typeof DIRECTIONS)[0]) {
  let steps = 1;
  while (at(board, row + down * steps, column + right * steps) === DISCS[1 - seat]) steps++;
  return at(board, row + down * steps, column + right * steps) === DISCS[seat] ? steps - 1 : 0;
}

const canPlace = (board: Board, seat: number, cell: Cell) =>
  board[cell.row][cell.column] === '' && DIRECTIONS.some((direction) => flanked(board, seat, cell, direction) > 0);

const scoresOf = (board: Board) =>
  DISCS.map((disc) => CELLS.filter(({ row, column }) => board[row][column] === disc).length);

const reversi: GameDefinition<{ board: Board; turn: number | null }, Cell & { type: 'place' }> = {
  id: 'reversi',
  title: 'Reversi',
  seats: { min: 2, max: 2 },
  open: true,
  takebacks: true,
  clock: true,
  skill: true,

  setup() {
    const board = LINE.map(() => LINE.map(() => ''));
    board[3][4] = board[4][3] = DISCS[0];
    board[3][3] = board[4][4] = DISCS[1];
    return { board, turn: 0 };
  },

  waiting({ board, turn }) {
    if (turn === null) return [];
    const cells = CELLS.filter((cell) => canPlace(board, turn, cell));
    return [{ seat: turn, moves: cells.map(({ row, column }) => ({ type: 'place', row, column })) }];
  },

  play(state, seat, { row, column }) {
    const board = state.board.map((cells) => [...cells]);
    for (const direction of DIRECTIONS) {
      for (let steps = flanked(state.board, seat, { row, column }, direction); steps >= 0; steps--) {
        board[row + direction.down * steps][column + direction.right * steps] = DISCS[seat];
      }
    }
    const turn = [1 - seat, seat].find((next) => CELLS.some((cell) => canPlace(board, next, cell))) ?? null;
    const passes = turn === seat ? [{ type: 'passed', seat: 1 - seat }] : [];
    return { state: { board, turn }, events: [{ type: 'placed', seat, row, column }, ...passes] };
  },

  outcome({ board, turn }) {
    if (turn !== null) return null;
    const [black, white] = scoresOf(board);
    return { winners: black === white ? [] : [black > white ? 0 : 1] };
  },

  view: ({ board }) => ({ board, scores: scoresOf(board) }),

  description: 'Trap a line of discs to turn it over. The most discs win.',
  rules: ['Place a disc so that it traps a line of the other colour, which turns over. With no such cell, you pass.'],
  moveLabels: { place: 'Play {cell}' },
  eventLabels: { placed: '{seat} plays {cell}.', passed: '{seat} has to pass.' },
};

export default reversi;
