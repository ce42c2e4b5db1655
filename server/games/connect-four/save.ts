import {
  foldForms,
  lineWithKey,
  quote,
  refuseLine,
  refuseUnknownLine,
  type SaveFormat,
  type SaveLine,
} from '../save-format.ts';
import { COLUMNS, findImpossibleMove, ROWS } from './board.ts';
import { checkPicture, isPictureFrame, isPictureRow, writePicture } from './save-picture.ts';
import { outcomeOf, seatToMove, type State } from './state.ts';

const colours = ['Red', 'Black'];
const keys = ['moves', 'redo', 'resigned'];
const isDecoration = ({ key, value }: SaveLine) => !/[\p{L}\p{N}]/u.test(key + value);

/** Words, and not more columns than words: "Game 3" is a title, while "4 4 five 3" is a list with a mistake. */
function isTitle(line: SaveLine): boolean {
  const text = `${line.key} ${line.value}`;
  const words = text.match(/\p{L}{2,}/gu)?.length ?? 0;
  const columns = text.match(/(?<![\d/.:-])\b[1-7]+\b(?![/.:-]\d)/g)?.length ?? 0;
  return !keys.includes(line.key) && !isPictureRow(line) && words > 0 && columns <= words;
}

function withoutTitle(lines: SaveLine[]): SaveLine[] {
  const start = lines.findIndex((line) => isPictureRow(line) || !(isTitle(line) || isDecoration(line)));
  return start < 0 ? [] : lines.slice(start);
}

/** Each column of a list, with the line that it stands on, as far as one more than a board can hold. */
function columnsIn(lines: SaveLine[]): { column: string; line: SaveLine }[] {
  const columns = [];
  for (const line of lines) {
    const words = foldForms(line.value)
      .replace(/(?<=\d)\.$/, '')
      .split(/[ ,;"'“”‘’[\]\p{Default_Ignorable_Code_Point}]+/u);
    for (const word of words) {
      if (!/^\d*$/.test(word)) refuseLine(line, `${quote(word)} is not a column. The columns are 1 to 7.`);
      for (const column of word) if (columns.push({ column, line }) > COLUMNS * ROWS) return columns;
    }
  }
  return columns;
}

/** A list goes on over the lines below its key. In a file without the key, the moves are the list that stands alone. */
function sortLines(lines: SaveLine[]) {
  const parts = { moves: [] as SaveLine[], redo: [] as SaveLine[], picture: [] as SaveLine[] };
  let list = lineWithKey(lines, 'moves') ? undefined : parts.moves;
  lineWithKey(lines, 'redo');
  for (const line of lines) {
    if (line.key === 'moves' || line.key === 'redo') list = parts[line.key];
    else if (line.key === 'resigned' || isPictureFrame(line) || isPictureRow(line)) list = undefined;
    else if (isDecoration(line)) continue;
    else if (line.key !== '' || !list) refuseUnknownLine(line);
    (isPictureRow(line) ? parts.picture : list)?.push(line);
  }
  return parts;
}

function readResignation(line: SaveLine, state: State): number {
  const seat = [/^(red|player ?1)\W*$/i, /^(black|player ?2)\W*$/i].findIndex((name) => name.test(line.value));
  if (seat < 0) refuseLine(line, `Red or Black can resign, not ${quote(line.value)}.`);
  if (outcomeOf(state)) refuseLine(line, 'Nobody can resign once the game is over.');
  if (state.undone) refuseLine(line, 'A resigned game has no moves to redo.');
  return seat;
}

function read(all: SaveLine[]): State {
  const lines = withoutTitle(all);
  const { moves, redo, picture } = sortLines(lines);
  if (moves.length === 0) refuseLine(all[0] ?? { number: 1 }, 'The moves are missing, as in "Moves: 4 4 5 3".');
  const played = columnsIn(moves);
  const recorded = [...played, ...columnsIn(redo)];
  const columns = recorded.map(({ column }) => column).join('');
  const impossible = findImpossibleMove(columns);
  if (impossible) refuseLine(recorded[impossible.ply]?.line ?? { number: 1 }, impossible.reason);

  const state = { moves: columns.slice(0, played.length), undone: columns.slice(played.length) };
  checkPicture(picture, state.moves);
  const resignation = lineWithKey(lines, 'resigned');
  return resignation ? { ...state, resigned: readResignation(resignation, state) } : state;
}

function standing(state: State): string {
  const winners = outcomeOf(state)?.winners;
  if (!winners) return `${colours[seatToMove(state.moves)]} to move`;
  return winners[0] === undefined ? 'A draw' : `${colours[winners[0]]} has won`;
}

export const saveFormat: SaveFormat<State> = {
  write: (state) => [
    ['Moves:', ...state.moves].join(' '),
    ...(state.undone ? [['Redo:', ...state.undone].join(' ')] : []),
    ...(state.resigned === undefined ? [] : [`Resigned: ${colours[state.resigned]}`]),
    '',
    ...writePicture(state.moves),
    `# Player 1 is Red. ${standing(state)}.`,
  ],
  read,
  recognises: (lines) =>
    lines.some(({ key }) => key === 'moves') || /^\W*\d/.test(foldForms(withoutTitle(lines)[0]?.value ?? '')),
};
