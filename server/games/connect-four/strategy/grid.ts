const WIDTH = 7;
const HEIGHT = 6;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

/** What a line is worth to the only side that has pieces in it, by their number. */
const LINE_WORTH = [0, 1, 5, 20, 0];
/** A line's tally is its red pieces plus five times its black ones. */
const BLACK_TALLY = 5;
const WORTH_TO_RED = Int8Array.from({ length: 25 }, (_, tally) => {
  const red = tally % BLACK_TALLY;
  const black = Math.floor(tally / BLACK_TALLY);
  return red && black ? 0 : (LINE_WORTH[red] ?? 0) - (LINE_WORTH[black] ?? 0);
});

const LINES = DIRECTIONS.flatMap(([across, up]) =>
  Array.from({ length: WIDTH * HEIGHT }, (_, cell) => ({ column: Math.floor(cell / HEIGHT), row: cell % HEIGHT }))
    .filter(({ column, row }) => column + 3 * across < WIDTH && row + 3 * up >= 0 && row + 3 * up < HEIGHT)
    .map(({ column, row }) => [0, 1, 2, 3].map((step) => (column + step * across) * HEIGHT + row + step * up)),
);
const LINES_THROUGH = Array.from({ length: WIDTH * HEIGHT }, (_, cell) =>
  LINES.flatMap((cells, line) => (cells.includes(cell) ? [line] : [])),
);
/** Seven bits a column, as for a bitboard; 49 bits are exact in a number. */
const KEY_OF_CELL = Float64Array.from(LINES_THROUGH, (_, cell) => 2 ** (cell + Math.floor(cell / HEIGHT)));

/** A board for minimax to play on and take back from, which keeps its heuristic value up to date. */
export class Grid {
  ply = 0;
  /** A number that no other position has. */
  key = 0;
  #worthToRed = 0;
  readonly #heights = new Uint8Array(WIDTH + 1);
  readonly #tallies = new Uint8Array(LINES.length);

  constructor(moves: string) {
    for (const column of moves) this.drop(Number(column));
  }

  /** The heuristic value for the side to move: its open lines against the opponent's. */
  get worth(): number {
    return this.ply & 1 ? 0 - this.#worthToRed : this.#worthToRed;
  }

  get isFull(): boolean {
    return this.ply === WIDTH * HEIGHT;
  }

  isOpen(column: number): boolean {
    return this.#height(column) < HEIGHT;
  }

  /** Says whether the piece wins. */
  drop(column: number): boolean {
    const wins = this.#mark(column, 1);
    this.#heights[column] = this.#height(column) + 1;
    this.ply++;
    return wins;
  }

  lift(column: number): void {
    this.ply--;
    this.#heights[column] = this.#height(column) - 1;
    this.#mark(column, -1);
  }

  #height(column: number): number {
    return this.#heights[column] ?? HEIGHT;
  }

  #mark(column: number, sign: 1 | -1): boolean {
    const cell = (column - 1) * HEIGHT + this.#height(column);
    const piece = this.ply & 1 ? BLACK_TALLY : 1;
    let wins = false;
    this.key += sign * (1 + (this.ply & 1)) * (KEY_OF_CELL[cell] ?? 0);
    for (const line of LINES_THROUGH[cell] ?? []) {
      const before = this.#tallies[line] ?? 0;
      const after = before + sign * piece;
      this.#tallies[line] = after;
      this.#worthToRed += (WORTH_TO_RED[after] ?? 0) - (WORTH_TO_RED[before] ?? 0);
      wins ||= after === 4 * piece;
    }
    return wins;
  }
}
