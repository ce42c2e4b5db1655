// The 48 lines of four that run across or diagonally, numbered so that a set of them is a u64.

const CELLS_OF_LINE = memory.data(48 * 8, 8);
const LINES_OF_CELL = memory.data(56 * 8, 8);

export const ALL_LINES: u64 = (u64(1) << 48) - 1;

export function cellsOf(line: i32): u64 {
  return load<u64>(line << 3, CELLS_OF_LINE);
}

export function linesThrough(cell: i32): u64 {
  return load<u64>(cell << 3, LINES_OF_CELL);
}

function numberLines(): void {
  let line = 0;
  for (let rise = -1; rise <= 1; rise++) {
    for (let column = 0; column < 4; column++) {
      for (let row = max(0, -3 * rise); row < min(6, 6 - 3 * rise); row++, line++) {
        for (let step = 0; step < 4; step++) {
          const cell = 8 * (column + step) + row + step * rise;
          store<u64>(line << 3, cellsOf(line) | (u64(1) << cell), CELLS_OF_LINE);
          store<u64>(cell << 3, linesThrough(cell) | (u64(1) << line), LINES_OF_CELL);
        }
      }
    }
  }
}

numberLines();
