// Connect Four as a plug-in, with the built-in game's moves, events, view and takebacks.
const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
const ROWS = 6;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** For each column from 1, the seats of its pieces from the bottom. */
function stacksOf(moves) {
  const stacks = [[], ...COLUMNS.map(() => [])];
  for (let ply = 0; ply < moves.length; ply++) stacks[moves[ply]].push(ply % 2);
  return stacks;
}

/** The cells of a line that the last piece completed, if it did. */
function lineOf(moves) {
  if (moves === '') return [];
  const stacks = stacksOf(moves);
  const last = { column: Number(moves.at(-1)), row: stacks[moves.at(-1)].length };
  function run({ column, row }, across, up) {
    const next = { column: column + across, row: row + up };
    return stacks[next.column]?.[next.row - 1] === (moves.length - 1) % 2 ? [next, ...run(next, across, up)] : [];
  }
  const lines = DIRECTIONS.map(([across, up]) => [...run(last, -across, -up), last, ...run(last, across, up)]);
  return lines.find((line) => line.length >= 4) ?? [];
}

function outcome({ moves }) {
  if (lineOf(moves).length > 0) return { winners: [(moves.length - 1) % 2] };
  return moves.length === COLUMNS.length * ROWS ? { winners: [] } : null;
}

export default {
  id: 'four-in-a-row',
  title: 'Four in a Row',
  seats: { min: 2, max: 2 },
  open: true,
  takebacks: true,
  setup: () => ({ moves: '' }),
  waiting(state) {
    if (outcome(state)) return [];
    const stacks = stacksOf(state.moves);
    const open = COLUMNS.filter((column) => stacks[column].length < ROWS);
    return [{ seat: state.moves.length % 2, moves: open.map((column) => ({ type: 'drop', column })) }];
  },
  play(state, seat, { column }) {
    const moves = state.moves + column;
    return { state: { moves }, events: [{ type: 'dropped', seat, column, row: stacksOf(moves)[column].length }] };
  },
  outcome,
  view: ({ moves }) => ({ moves, line: lineOf(moves) }),
};
