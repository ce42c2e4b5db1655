import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../server/chance.ts';
import { findImpossibleMove } from '../../../../server/games/connect-four/board.ts';
import connectFour from '../../../../server/games/connect-four/index.ts';

const after = (moves: string) => ({ moves, undone: '' });
const openColumns = (moves: string) => connectFour.waiting(after(moves))[0]?.moves.map(({ column }) => column) ?? [];
const lineOf = (moves: string) => connectFour.view(after(moves)).line.map(({ column, row }) => `${column}${row}`);

/** The seats in each column, from the bottom. */
function stacksOf(moves: string): string[] {
  const stacks = Array<string>(7).fill('');
  for (let ply = 0; ply < moves.length; ply++) stacks[Number(moves[ply]) - 1] += String(ply % 2);
  return stacks;
}

type Cell = [column: number, row: number];
const steps: Cell[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];
const cells = Array.from({ length: 42 }, (_, at): Cell => [(at % 7) + 1, Math.floor(at / 7) + 1]);
const everyLine = cells
  .flatMap(([column, row]) =>
    steps.map(([across, up]) => [0, 1, 2, 3].map((step): Cell => [column + across * step, row + up * step])),
  )
  .filter((line) => line.every(([column, row]) => column <= 7 && row >= 1 && row <= 6));

describe('Connect Four', () => {
  it('reaches as many distinct positions as OEIS A212693 counts', () => {
    // A position is a number with a base-128 digit for each column: a 1, then a bit for each of its pieces.
    const places = [0, 1, 2, 3, 4, 5, 6].map((column) => 128 ** column);
    const empty = places.reduce((sum, place) => sum + place);
    const counts = [];
    for (let positions = new Map([[empty, '']]); counts.push(positions.size) <= 10;) {
      const next = new Map<number, string>();
      for (const [position, moves] of positions) {
        for (const column of openColumns(moves)) {
          const place = places[column - 1] ?? 0;
          next.set(position + ((Math.floor(position / place) % 128) + (moves.length % 2)) * place, moves + column);
        }
      }
      positions = next;
    }
    expect(counts).toEqual([1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623]);
  });

  it('agrees with a plain list of the 69 lines in random games that complete each of them', () => {
    const dice = seededDice('lines');
    const completed = new Set<Cell[]>();
    for (let games = 0; games < 20_000 && completed.size < everyLine.length; games++) {
      let moves = '';
      let made: Cell[][] = [];
      while (made.length === 0 && moves.length < 42) {
        const open = openColumns(moves);
        expect(open.length).toBeGreaterThan(0);
        // Passing up early wins lets games reach the top rows.
        const quiet = open.filter((column) => moves.length < games % 42 && lineOf(moves + column).length === 0);
        const choices = quiet.length > 0 ? quiet : open;
        moves += choices[dice(choices.length)];
        const [stacks, mover] = [stacksOf(moves), String(1 - (moves.length % 2))];
        made = everyLine.filter((line) => line.every(([column, row]) => stacks[column - 1]?.[row - 1] === mover));
      }
      made.forEach((line) => completed.add(line));
      expect(lineOf(moves).sort()).toEqual([...new Set(made.flat().map((cell) => cell.join('')))].sort());
      expect(connectFour.outcome(after(moves))).toEqual({ winners: made.length > 0 ? [1 - (moves.length % 2)] : [] });
    }
    expect(completed.size).toBe(69);
  });

  it.each([
    ['a diagonal that ends in column 7', '45567667717', ['41', '52', '63', '74']],
    ['a diagonal completed in its middle', '45567677716', ['41', '52', '63', '74']],
    ['a row completed in its middle', '1122443', ['11', '21', '31', '41']],
    ['a column', '7171717', ['71', '72', '73', '74']],
    ['a row of seven', '1122335566774', ['11', '21', '31', '41', '51', '61', '71']],
  ])('sees a win in %s', (_, moves, line) => {
    expect(findImpossibleMove(moves)).toBeUndefined();
    expect(lineOf(moves)).toEqual(line);
    expect(connectFour.outcome(after(moves))).toEqual({ winners: [0] });
  });

  it('sees no line that wraps round the edge or over the top', () => {
    expect(connectFour.outcome(after('6677112'))).toBeNull();
    expect(connectFour.outcome(after('3111171717162'))).toBeNull();
  });

  it.each([
    ['a draw on a full board', '343771746712575235662524433742656126511413', []],
    ['a win with the 42nd piece', '264421142244471153267151767732673535656335', [1]],
  ])('sees %s', (_, moves, winners) => {
    expect(moves).toHaveLength(42);
    expect(findImpossibleMove(moves)).toBeUndefined();
    expect(connectFour.outcome(after(moves))).toEqual({ winners });
  });

  it.each([
    ['448', { ply: 2, reason: 'Move 3 is "8", but the columns are 1 to 7.' }],
    ['4444444', { ply: 6, reason: 'Move 7 is in column 4, which is full.' }],
    ['12121212', { ply: 7, reason: 'Move 8 comes after the game was won.' }],
  ])('names the impossible move in %s', (moves, { ply, reason }) => {
    expect(findImpossibleMove(moves)).toMatchObject({ ply, reason: { message: reason } });
  });
});
