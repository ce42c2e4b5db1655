import { assets } from '../assets.ts';
import { boardOf, findImpossibleMove } from '../games/connect-four/board.ts';
import { scoreColumns, scorePosition } from '../games/connect-four/strategy/index.ts';
import { quote } from '../games/save-format.ts';
import { written } from './exit.ts';
import { inputLines } from './input-lines.ts';

function whyUnplayable(moves: string): string | undefined {
  if (/\D/.test(moves)) return `${quote(moves)} is not a position. A position is its columns, 1 to 7, as in 4453.`;
  const impossible = findImpossibleMove(moves);
  if (impossible) return impossible.reason;
  const { line, open } = boardOf(moves);
  if (line.length > 0) return `Move ${moves.length} wins, so the game is over.`;
  return open === 0 ? 'The board is full, so the game is over.' : undefined;
}

/** Spreadsheets and Windows' `echo` leave quotes around it. */
function firstWord(line: string): string {
  const [word = ''] = line.normalize('NFKC').trim().split(/\s/, 1);
  return word.replace(/^["'“‘](\d*)["'”’]$/, '$1');
}

export async function solve({ all, book }: { all?: boolean; book: boolean }): Promise<void> {
  if (process.stdin.isTTY) await written(process.stderr, 'Type one position a line, such as 4453. Ctrl-D ends.\n');
  let number = 0;
  for await (const line of inputLines(process.stdin)) {
    number++;
    const moves = firstWord(line);
    const reason = whyUnplayable(moves);
    if (reason) {
      process.exitCode = 1;
      await written(process.stderr, `Line ${number}: ${reason}\n`);
      continue;
    }
    const scores = all ? scoreColumns(moves, assets, { book }) : [scorePosition(moves, assets, { book })];
    // Waiting for each line to go out lets a closed pipe end the command before the next search.
    await written(process.stdout, `${moves} ${scores.map((score) => score ?? 'x').join(' ')}\n`);
  }
}
