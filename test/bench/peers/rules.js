// Connect Four for both peers. A board is 42 cells, column after column from the bottom: 0, or the owner's seat plus 1.
export const CELLS = 42;
const COLUMNS = 7;
const ROWS = 6;
const directions = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** Where a piece dropped in `column` lands, or -1 if it may not be dropped there. */
export function landing(cells, column) {
  if (!Number.isInteger(column) || column < 0 || column >= COLUMNS) return -1;
  for (let cell = column * ROWS; cell < (column + 1) * ROWS; cell++) if (cells[cell] === 0) return cell;
  return -1;
}

export function wins(cells, cell) {
  const owner = cells[cell];
  function run(across, up) {
    let [column, row, length] = [Math.floor(cell / ROWS) + across, (cell % ROWS) + up, 0];
    while (row >= 0 && row < ROWS && cells[column * ROWS + row] === owner) {
      column += across;
      row += up;
      length++;
    }
    return length;
  }
  return directions.some(([across, up]) => run(across, up) + run(-across, -up) >= 3);
}
