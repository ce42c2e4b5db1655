// Positions as other Connect Four tools write them. Each reader gives columns, which may yet be impossible to play.
import { refuse } from '../../../shared/text/refuse.ts';
import { foldForms, quote } from '../../engine/saves/save-format.ts';
import { boardOf, COLUMNS, findImpossibleMove, ROWS } from './board.ts';
import { cellsIn, parseBoard } from './notation-board.ts';
import { parseLetters, startsWithLetters } from './notation-letters.ts';
import { isReplay, parseReplay } from './notation-replay.ts';

const LINK = /(?:[?&]pos=|\/review\/connect-four\/)([^\s&#?>)"'”’]*)/gi;
const SEPARATORS = /[\s,;"'“”‘’[\]\p{Default_Ignorable_Code_Point}]+/u;
const BEST_SCORE = 18;

export const wordsIn = (text: string) => text.split(SEPARATORS).filter(Boolean);

const hasLink = (text: string) => text.search(LINK) >= 0;

function parseLink(text: string): string {
  const [moves = '', other] = new Set(Array.from(text.matchAll(LINK), ([, pos = '']) => pos.replace(/[.,;/]+$/, '')));
  if (other !== undefined) refuse('invalid', 'several-links');
  if (/\D/.test(moves)) refuse('invalid', 'bad-link', { text: quote(moves) });
  // The analysis board's links say how many of the moves are on the board.
  return moves.slice(0, Number(/[?&]ply=(\d+)/.exec(text)?.[1] ?? Infinity));
}

/** Whether the text is a link, letters, squares or a ConnectX board. */
export const isNotation = (text: string) => hasLink(text) || cellsIn(text) !== undefined || startsWithLetters(text);

export function parseNotation(text: string): string {
  if (hasLink(text)) return parseLink(text);
  const cells = cellsIn(text);
  return cells ? parseBoard(cells) : parseLetters(text);
}

/** A number that no columns spell. */
const isOnlyScore = (word: string) => /^([-−+](1?\d|2[01])|[089]|1[089]|20)$/.test(word);

/** Whether `number` after `run` could be its score, as in a solver's test file, as well as further columns. */
function couldBeScore(run: string, number: string): boolean {
  if (findImpossibleMove(run) || boardOf(run).line.length > 0) return false;
  if (/^[1-7]$/.test(number)) return true;
  const most = Math.min(BEST_SCORE, (COLUMNS * ROWS + 1 - run.length) / 2);
  return /^1[1-7]$/.test(number) && run.length > 2 && Number(number) <= most;
}

export function isScoredRun([run = '', number = '', ...rest]: string[]): boolean {
  // One column and a bare digit are a list of two, perhaps with a slip.
  if (run.length === 1 && /^[1-9]$/.test(number)) return false;
  return rest.length === 0 && /^\d+$/.test(run) && (isOnlyScore(number) || couldBeScore(run, number));
}

/** The run alone, where the number can only be its score. */
export function parseScoredRun([run = '', number = '']: string[]): string {
  if (isOnlyScore(number) || (number.length > 1 && findImpossibleMove(run + number))) {
    return run;
  }
  return refuse('invalid', 'score-or-moves', { number, count: number.length, moves: run, longer: run + number });
}

/** The position that a line of `parlour solve` starts with. Whatever follows one word is ignored. */
export function parsePositionLine(line: string): string {
  if (isReplay(line)) return parseReplay(line).moves;
  const text = foldForms(line).trim();
  const [first = ''] = text.split(/\s/, 1);
  // Spreadsheets and Windows' `echo` leave quotes around it.
  const word = first.replace(/^["'“‘](\d*)["'”’]$/, '$1');
  if (/^(\d{2,})?$/.test(word)) return cellsIn(word)?.includes(0) ? parseNotation(word) : word;
  if (hasLink(first) || /^[a-g]{3,}$/i.test(first)) return parseNotation(first);

  const words = wordsIn(text.replace(/\s#.*/, ''));
  if (cellsIn(text)) return parseNotation(text);
  const last = words.at(-1) ?? '';
  // Among single columns, a lone 0, 8 or 9 is as likely to be a slip.
  const isScored = last.length > 1 && isOnlyScore(last);
  const moves = isScored ? words.slice(0, -1) : words;
  if (startsWithLetters(text)) return parseLetters(moves.join(' '));
  if (moves.length >= 3 && moves.slice(0, 3).every((each) => /^\d$/.test(each))) {
    const stray = moves.find((each) => !/^\d$/.test(each));
    return stray ? refuse('invalid', 'not-a-column', { text: quote(stray) }) : moves.join('');
  }
  if (/^\d$/.test(word)) return word;
  return refuse('invalid', 'not-a-position', { text: quote(word) });
}
