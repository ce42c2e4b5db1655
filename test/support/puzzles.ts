import { readFileSync } from 'node:fs';
import { parsePuzzles } from '../../shared/games/connect-four/puzzles.ts';

const file = new URL('../../client/web/games/connect-four/puzzles/puzzles.txt', import.meta.url);

export const puzzles = parsePuzzles(readFileSync(file, 'utf8'));
