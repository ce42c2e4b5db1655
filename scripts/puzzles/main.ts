import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { drawsFor } from '../../server/engine/draws.ts';
import { inDrawnOrder } from '../../server/games/connect-four/strategy/drawn-order.ts';
import { makePuzzleLine, parsePuzzles } from '../../shared/games/connect-four/puzzles.ts';
import { progressBar } from '../book/progress-bar.ts';
import { puzzleFromGame, TOTAL } from './generator.ts';
import { findFault } from './grading.ts';

// npm run puzzles [-- FILE]
// Fills the file, carrying on from wherever it was stopped, and then checks every puzzle in it.

const shipped = new URL('../../client/web/games/connect-four/puzzles/puzzles.txt', import.meta.url);
const file = process.argv[2] ?? fileURLToPath(shipped);
const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
const puzzles = parsePuzzles(text);
const progress = progressBar(process.stdout);

for (let games = Number(/^# From (\d+) games/.exec(text)?.[1] ?? 0); puzzles.length < TOTAL;) {
  const puzzle = puzzleFromGame(++games, puzzles);
  if (!puzzle) continue;
  puzzles.push(puzzle);
  // The rarer kinds are found last, and should not be met last.
  const mixed = inDrawnOrder(puzzles.map(makePuzzleLine).sort(), drawsFor(0, ''));
  const lines = [`# From ${games} games, by \`npm run puzzles\`.`, ...mixed, ''];
  writeFileSync(`${file}.new`, lines.join('\n'));
  renameSync(`${file}.new`, file);
  progress('Finding', puzzles.length, TOTAL);
}

for (const [index, puzzle] of puzzles.entries()) {
  const fault = findFault(puzzle);
  if (fault) {
    console.error(`\n${makePuzzleLine(puzzle)}: ${fault}`);
    process.exitCode = 1;
  }
  progress('Checking', index + 1, puzzles.length);
}
if (!process.exitCode) console.log(`All ${puzzles.length} puzzles in ${file} are sound.`);
