/** A position as the solver takes it: sets of cells, with a byte per column and the bottom row in its lowest bit. */
export interface Position {
  /** The pieces of the side to move. */
  readonly mover: bigint;
  readonly filled: bigint;
  readonly ply: number;
}

export const COLUMNS: readonly number[] = [1, 2, 3, 4, 5, 6, 7];
export const CELLS = 42;
export const EMPTY_BOARD: Position = { mover: 0n, filled: 0n, ply: 0 };

const BOTTOM = 0x01010101010101n;
const LINE_STEPS = [1n, 7n, 8n, 9n];

function landingCell({ filled }: Position, column: number): bigint {
  return (filled + BOTTOM) & (0x3fn << BigInt(8 * (column - 1)));
}

export function canPlay(position: Position, column: number): boolean {
  return landingCell(position, column) !== 0n;
}

export function openColumns(position: Position): number[] {
  return COLUMNS.filter((column) => canPlay(position, column));
}

export function winsAtOnce(position: Position, column: number): boolean {
  const pieces = position.mover | landingCell(position, column);
  return LINE_STEPS.some((step) => {
    const pairs = pieces & (pieces >> step);
    return (pairs & (pairs >> (2n * step))) !== 0n;
  });
}

/** The score of winning with the next piece. */
export function immediateWinScore({ ply }: Position): number {
  return (CELLS + 1 - ply) >> 1;
}

export function play(position: Position, column: number): Position {
  const { mover, filled, ply } = position;
  return { mover: mover ^ filled, filled: filled | landingCell(position, column), ply: ply + 1 };
}

/** The position after `moves`, such as "4453". Throws unless they are legal and nobody has won. */
export function positionAfter(moves: string): Position {
  let position = EMPTY_BOARD;
  for (const character of moves) {
    const move = `Move ${position.ply + 1}`;
    if (!/^[1-7]$/.test(character)) throw new RangeError(`${move} is not a column from 1 to 7`);
    const column = Number(character);
    if (!canPlay(position, column)) throw new RangeError(`${move} is in column ${column}, which is full`);
    if (winsAtOnce(position, column)) throw new RangeError(`${move} wins, so the game is over`);
    position = play(position, column);
  }
  return position;
}

/** The most pieces that a position can have for its key to fit in 32 bits. */
export const LAST_KEYED_PLY = 14;

/**
 * A number that only this position and its mirror image share, and whether it was read from the mirror image.
 * Its digits in base 3 are the columns, each from the bottom: 1 for the mover, 2 for the opponent, 0 between columns.
 */
export function keyOf({ mover, filled }: Position): { key: number; mirrored: boolean } {
  const stacks = COLUMNS.map((column) => {
    const shift = BigInt(8 * (column - 1));
    return { mine: Number((mover >> shift) & 0x3fn), all: Number((filled >> shift) & 0x3fn) };
  });
  const append = (key: number, { mine, all }: { mine: number; all: number }) => {
    let longer = key * 3;
    for (let cell = 1; cell & all; cell <<= 1) longer = longer * 3 + (cell & mine ? 1 : 2);
    return longer;
  };
  const forwards = stacks.reduce(append, 0);
  const backwards = stacks.reduceRight(append, 0);
  return { key: Math.min(forwards, backwards), mirrored: backwards < forwards };
}
