import { Refusal, complain } from '../../shared/protocol/errors.ts';
import { assets } from '../assets.ts';
import { boardOf, findImpossibleMove } from '../games/connect-four/board.ts';
import { parsePositionLine } from '../games/connect-four/notation.ts';
import { oracleFor } from '../games/connect-four/solver/oracle.ts';
import { scoreColumns, scorePosition } from '../games/connect-four/strategy/index.ts';
import { written } from './exit.ts';
import { inputLines } from './input-lines.ts';
import { inputPositions } from './input-positions.ts';

function playablePosition(text: string): string {
  const moves = parsePositionLine(text);
  const impossible = findImpossibleMove(moves);
  if (impossible) complain('invalid', impossible.reason);
  const { line, open } = boardOf(moves);
  if (line.length > 0) complain('invalid', `Move ${moves.length} wins, so the game is over.`);
  return open === 0 ? complain('invalid', 'The board is full, so the game is over.') : moves;
}

type Flags = { all?: boolean; book: boolean };

/** A few milliseconds' search, for which earlier answers may be held back. */
const RUN_BUDGET = 50_000;

async function solveLine(line: string, number: number, { all, book }: Flags): Promise<void> {
  let moves: string;
  try {
    moves = playablePosition(line);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    process.exitCode = 1;
    return void (await written(process.stderr, `Line ${number}: ${error.message}\n`));
  }
  const scores = all ? scoreColumns(moves, assets, { book }) : [scorePosition(moves, assets, { book })];
  // Waiting for each line to go out lets a closed pipe end the command before the next search.
  await written(process.stdout, `${moves} ${scores.map((score) => score ?? 'x').join(' ')}\n`);
}

/** Reading and writing a line costs more than an easy search, so runs of bare, easy positions go together. */
async function solveRun(lines: string[], first: number, { book }: Flags): Promise<number> {
  const scores = oracleFor(assets, book).scoreRun(lines, first, RUN_BUDGET);
  if (scores.length > 0)
    await written(process.stdout, scores.map((score, at) => `${lines[first + at]} ${score}\n`).join(''));
  return scores.length;
}

export async function solve(flags: Flags): Promise<void> {
  if (process.stdin.isTTY) await written(process.stderr, 'Type one position a line, such as 4453. Ctrl-D ends.\n');
  for await (const { firstLine, texts: lines } of inputPositions(inputLines(process.stdin))) {
    for (let at = 0; at < lines.length; at++) {
      if (!flags.all) at += await solveRun(lines, at, flags);
      const line = lines[at];
      if (line !== undefined) await solveLine(line, firstLine + at, flags);
    }
  }
}
