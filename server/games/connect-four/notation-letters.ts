import { refuse } from '../../../shared/text/refuse.ts';
import { quote } from '../../engine/saves/save-format.ts';
import { COLUMNS, ROWS } from './board.ts';

const LETTERS = 'abcdefg';
const SEPARATORS = /[\s,;"'“”‘’[\]\p{Default_Ignorable_Code_Point}]+/u;
const RESULT = /\s(1-0|0-1|1\/2-1\/2|1⁄2-1⁄2|\*)\s*$/;
const MOVE_NUMBER = /^(\d+)[.)]+$/;

function wordsIn(text: string): string[] {
  return text
    .toLowerCase()
    .replace(RESULT, '')
    .replace(/(?<![a-z\d])\d+[.)]+/g, '$& ')
    .split(SEPARATORS)
    .map((word) => (MOVE_NUMBER.test(word) ? word : word.replace(/[!?+#.]{1,3}$/, '')))
    .filter(Boolean);
}

/** Whether the text starts as letters or squares do. A longer word has to be all columns, or it is just a word. */
export function startsWithLetters(text: string): boolean {
  const first = wordsIn(text).find((word) => !MOVE_NUMBER.test(word)) ?? '';
  return /^([a-z]\d*|[a-g]+|([a-g]\d)+)$/.test(first);
}

/** Letters stand alone, in pairs or in one run. Anything else is more likely to hold a title than to be a game. */
function checkGrouping(words: string[]): void {
  const runs = words.filter((word) => /^[a-z]+$/.test(word));
  const size = Math.min(runs[0]?.length ?? 0, 2);
  const odd = runs.find((run, at) => (at === runs.length - 1 ? run.length > size : run.length !== size));
  if (odd && words.length > 1) refuse('invalid', 'letters-grouped', { text: quote(odd) });
}

/** Columns as letters (`d d e c`) or squares (`1. d1 d2 2. e1 c1`). Rows and move numbers have to be true. */
export function parseLetters(text: string): string {
  const words = wordsIn(text);
  checkGrouping(words);
  let moves = '';
  for (const word of words) {
    const number = MOVE_NUMBER.exec(word)?.[1];
    if (number !== undefined) {
      const due = Math.floor(moves.length / 2) + 1;
      if (Number(number) !== due) refuse('invalid', 'wrong-move-number', { text: quote(word), move: due });
      continue;
    }
    if (!/^([a-g]\d?)+$/.test(word)) refuse('invalid', 'not-a-letter', { text: quote(word) });
    for (const [square, letter = '', row] of word.matchAll(/([a-g])(\d)?/g)) {
      const column = String(LETTERS.indexOf(letter) + 1);
      const lands = moves.split(column).length;
      if (row && Number(row) !== lands && lands <= ROWS) {
        refuse('invalid', 'wrong-square', { move: moves.length + 1, square, landing: `${letter}${lands}` });
      }
      moves += column;
      if (moves.length > COLUMNS * ROWS) return moves;
    }
  }
  return moves;
}
