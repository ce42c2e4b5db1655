import type { SaveLine } from '../../engine/definition.ts';
import type { BuiltInSaveFormat } from '../../engine/game.ts';
import { foldForms, lineWithKey, quote, refuseLine } from '../../engine/saves/save-format.ts';
import { findImpossibleMove } from './board.ts';
import { columnsIn, notationLines, scoredColumnsIn, sortLines, withoutTitle } from './save-lists.ts';
import { checkPicture, writePicture } from './save-picture.ts';
import { convertReplay } from './save-replay.ts';
import { outcomeOf, seatToMove, type State } from './state.ts';

const colours = ['Red', 'Black'];

function readResignation(line: SaveLine, state: State): number {
  const seat = [/^(red|player ?1)\W*$/i, /^(black|player ?2)\W*$/i].findIndex((name) => name.test(line.value));
  if (seat < 0) refuseLine(line, 'bad-resigner', { text: quote(line.value) });
  if (outcomeOf(state)) refuseLine(line, 'resigned-after-end');
  if (state.undone) refuseLine(line, 'redo-after-resigning');
  return seat;
}

function read(all: SaveLine[]): State {
  const lines = withoutTitle(all);
  const foreign = notationLines(all);
  const { moves, redo, picture } = foreign ? { moves: foreign, redo: [], picture: [] } : sortLines(lines);
  if (moves.length === 0) refuseLine(all[0] ?? { number: 1 }, 'moves-missing');
  const isBare = picture.length === 0 && lines.every(({ key }) => key === '');
  const played = (isBare ? scoredColumnsIn(moves) : undefined) ?? columnsIn(moves);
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

export const saveFormat: BuiltInSaveFormat<State> = {
  write: (state) => [
    ['Moves:', ...state.moves].join(' '),
    ...(state.undone ? [['Redo:', ...state.undone].join(' ')] : []),
    ...(state.resigned === undefined ? [] : [`Resigned: ${colours[state.resigned]}`]),
    '',
    ...writePicture(state.moves),
    `# Player 1 is Red. ${standing(state)}.`,
  ],
  read,
  convert: convertReplay,
  recognises: (lines) =>
    lines.some(({ key }) => key === 'moves') ||
    notationLines(lines) !== undefined ||
    /^\W*\d/.test(foldForms(withoutTitle(lines)[0]?.value ?? '')),
};
