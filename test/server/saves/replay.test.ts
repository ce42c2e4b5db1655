import { describe, expect, it } from 'vitest';
import { convertReplay } from '../../../server/games/connect-four/save-replay.ts';
import { decodeSaveBytes } from '../../../shared/text/save-text.ts';
import { LONGEST_GAME, replayOf } from '../../support/replay.ts';

const read = (bytes: Uint8Array | string) => convertReplay(decodeSaveBytes(Buffer.from(bytes)));
const linesOf = (replay: unknown) => read(JSON.stringify(replay))?.split('\n').slice(1);
const indented = JSON.stringify(replayOf(LONGEST_GAME), null, 4);

it.each(
  Object.entries({
    'on one line': JSON.stringify(replayOf(LONGEST_GAME)),
    'indented, and so larger than a save file': indented,
    'as PowerShell writes it': Buffer.from(`\uFEFF${indented.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'in Windows-1252': Buffer.from(indented, 'latin1'),
    'between a title and a note': `The final\n\n${indented}\n# What a game\n`,
  }),
)("reads a replay's moves and names: %s", (_way, bytes) => {
  expect(read(bytes)).toBe(`Game: connect-four\nPlayer 1: Zoë\nPlayer 2: Deep Drop\nMoves: ${LONGEST_GAME}`);
});

it('reads the steps alone, and a replay that names nobody', () => {
  expect(linesOf(replayOf('4453').steps)).toEqual(['Moves: 4453']);
  expect(linesOf({ ...replayOf(''), info: {} })).toEqual(['Moves: ']);
});

it.each([
  [{ TeamNames: ['Ada', 'Ada'] }, 'Ada', 'Ada 2'],
  [{ TeamNames: ['The Very Long Name of Our Team', ' '] }, 'The Very Long Name of Ou', 'Player 2'],
  [{ TeamNames: ['A\nResigned: Red', 'B\x1b[2J'] }, 'A Resigned: Red', 'B [2J'],
  [{ Agents: [{ Name: 'Ada' }, { Name: 'Bo' }] }, 'Ada', 'Bo'],
])('makes names for seats of %j', (info, first, second) => {
  expect(linesOf({ ...replayOf('4'), info })).toEqual([`Player 1: ${first}`, `Player 2: ${second}`, 'Moves: 4']);
});

it.each([
  ['444444', { status: 'INVALID', action: 3 }, 1],
  ['445', { status: 'TIMEOUT', action: null }, 2],
  ['', { status: 'ERROR', action: null }, 1],
])('reads a forfeit after %j as a resignation', (moves, ending, player) => {
  expect(linesOf(replayOf(moves, undefined, ending))?.slice(2)).toEqual([
    `Moves: ${moves}`,
    `Resigned: player ${player}`,
  ]);
});

describe('a replay is refused with the cause', () => {
  const text = JSON.stringify(replayOf('4453'));
  it.each([
    ['cut short', text.slice(0, 600), 'cut short or damaged'],
    ['as Python prints it', text.replaceAll('"', "'"), 'the whole JSON file'],
    ['with a status that Kaggle does not have', text.replace('INACTIVE', 'waiting'), 'cut short or damaged'],
    ['of another game', text.replace('connectx', 'halite'), 'a replay of "halite", not of ConnectX'],
    ['on another board', text.replace('"columns":7', '"columns":9'), '4 in a row on a board of 9 by 6'],
    ['whose move disagrees with its board', text.replace('"action":4', '"action":5'), 'Step 3 of this replay'],
    ['that goes on after a win', JSON.stringify(replayOf('12121212')), 'Step 8 of this replay'],
    ['over 1 MB', text.padEnd(1024 * 1024 + 1), 'at most 360 kB'],
  ])('%s', (_fault, file, message) => {
    expect(() => read(file)).toThrow(message);
  });
});

it.each(['{"board": [0], "step": 3}', 'Player 1: {"steps": [\nPlayer 2: Bo\nMoves: 4'])(
  'does not take %j for a replay',
  (text) => expect(read(text)).toBeUndefined(),
);
