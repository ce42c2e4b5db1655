import { describe, expect, it } from 'vitest';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { decodeSaveBytes } from '../../../shared/text/save-text.ts';
import { costlySaves } from '../../support/costly-saves.ts';
import { loadSave, writeSave } from '../../support/games.ts';
import { gamesOfRelease1, saveText } from '../../support/saves.ts';

const load = (bytes: Uint8Array | string) => loadSave(decodeSaveBytes(Buffer.from(bytes)));
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('the save files of release 1', () => {
  it('hold a game of Connect Four with its bot and the moves to redo', () => {
    expect(load(saveText('connect-four'))).toEqual({
      game: 'connect-four',
      seats: 2,
      players: [{ name: 'Zoë' }, { bot: { kind: 'minimax', depth: 4 } }],
      state: { moves: '4453', undone: '62' },
    });
  });

  it('hold a game of Tea Party in the middle of a turn', () => {
    expect(load(saveText('tea-party'))).toEqual({
      game: 'tea-party',
      seats: 3,
      players: [{ name: 'Zoë' }, { name: 'Bo' }, { bot: { kind: 'perfect' } }],
      state: { hands: [[0, 3, 4], [], [1, 2]], turn: 0, discarding: true, out: [] },
    });
  });

  it('hold a quest in the middle of a battle and of a vote', () => {
    expect(load(saveText('quest'))).toMatchObject({
      game: 'quest',
      players: [{ name: 'Zoë' }, { name: 'Bo' }],
      state: {
        hero: 'Zoë',
        adventure: { scene: 'guard', health: 9, gold: 0, weapon: 'mace', foe: { health: 2, tell: 'smash' } },
        ballots: ['defend', null],
      },
    });
  });

  it.each(gamesOfRelease1)('are written back letter for letter: %s', (game) => {
    expect(writeSave(load(saveText(game)))).toBe(saveText(game));
  });
});

describe.each(gamesOfRelease1)('a %s file gives the same game', (game) => {
  const exceptNames = (change: (text: string) => string) => (text: string) =>
    change(text)
      .replace(/zoë/gi, 'Zoë')
      .replace(/\bbo\b/gi, 'Bo');
  const ways: Record<string, (text: string) => Uint8Array | string> = {
    'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
    'with CR alone': (text) => text.replaceAll('\n', '\r'),
    'without its last line break': (text) => text.trimEnd(),
    'with a byte-order mark': (text) => `\uFEFF${text}`,
    'in UTF-16': (text) => utf16(`\uFEFF${text}`),
    'in big-endian UTF-16': (text) => utf16(`\uFEFF${text}`).swap16(),
    'in UTF-16 without a mark': utf16,
    'in big-endian UTF-16 without a mark, under a Chinese title': (text) => utf16(`第一局\n${text}`).swap16(),
    'in Windows-1252': (text) => Buffer.from(text, 'latin1'),
    'with decomposed accents': (text) => text.normalize('NFD'),
    'in capitals': exceptNames((text) => text.toUpperCase()),
    'in lower case': exceptNames((text) => text.toLowerCase()),
    'with extra spaces and tabs': (text) => text.replaceAll(' ', ' \t ').replaceAll('\n', '  \n  '),
    'with no-break spaces': (text) => text.replaceAll(' ', '\u00A0'),
    'with blank lines': (text) => `\n${text.replaceAll('\n', '\n\n')}`,
    'under a title': (text) => `Friday night: game 3\n=====\n${text}`,
    'with a note': (text) => `${text}# Finish this on Sunday\n`,
    'with a long note': (text) => `#${'é, '.repeat(15_000)}\n${text}`,
    'with thousands of notes and blank lines': (text) => `${'# Note\n\n,,\n'.repeat(5000)}${text}`,
    'with padded lines': (text) => text.replaceAll('\n', `${' '.repeat(2000)}\n`),
    'with colours from a terminal': (text) => text.replace(/^.+$/gm, '\x1b[32m$&\x1b[0m'),
    'ending in Ctrl-Z': (text) => `${text}\x1a`,
  };

  it.each(Object.entries(ways))('%s', (_way, save) => {
    expect(load(save(saveText(game)))).toEqual(load(saveText(game)));
  });
});

it('reads the curly quotes of Windows-1252 in a name', () => {
  const bytes = Buffer.from(saveText('connect-four').replace('Zoë', 'O\x92Neil'), 'latin1');
  expect(load(bytes).players?.[0]).toEqual({ name: 'O’Neil' });
});

it.each([
  '4453',
  '4 4 5 3',
  '4,4,5,3',
  '4; 4; 5; 3;',
  '4\r\n4\r\n5\r\n3\r\n',
  '44 53',
  '"4","4","5","3"',
  '[4, 4, 5, 3]',
  'moves:4453',
  'Moves:\n4 4\n5 3',
  'Game 2 against Bo\n\n4 4 5 3',
])('reads %j as a bare list of columns', (text) => {
  expect(load(text)).toEqual({ game: 'connect-four', seats: 2, players: null, state: { moves: '4453', undone: '' } });
});

it.each(['perfect', '(bot): perfect', '# Ada', 'Moves: 1 2 3', '__proto__', '<b>x</b>', 'مرحبا', '👩‍👩‍👧'])(
  'keeps %j a name',
  (name) => {
    const file = { ...load(saveText('connect-four')), players: [{ name }, { name: 'Bo' }] };
    expect(load(writeSave(file))).toEqual(file);
  },
);

describe('a file is refused with the line and the reason', () => {
  const edit = (game: GameId, from: string, to: string) => saveText(game).replace(from, to);

  it.each([
    ['column 8', '4 4\n8', 'Line 2: Move 3 is "8", but the columns are 1 to 7.'],
    ['a full column', 'Moves: 4444444', 'Line 1: Move 7 is in column 4, which is full.'],
    ['a move after the win', '1212121\n2', 'Line 2: Move 8 comes after the game was won.'],
    ['a word among the moves', '4 4 five 3', 'Line 1: "five" is not a column.'],
    ['a wrong picture', edit('connect-four', '4 4 5 3', '4 4 5 2'), 'Line 14: The picture shows nothing in column 2'],
    ['an impossible redo', edit('connect-four', 'Redo: 6 2', 'Redo: 9'), 'Line 7: Move 5 is "9"'],
    ['a depth out of range', edit('connect-four', 'depth 4', 'depth 13'), /^Line 4: .* from 1 to 12\.$/],
    [
      'a third player',
      edit('connect-four', 'Moves', 'Player 3: Cy\nMoves'),
      'Line 6: Connect Four has players 1 to 2.',
    ],
    ['a newer version', edit('quest', 'version 1', 'version 2'), 'Line 1: This file is version 2, from a newer'],
    ['an unknown game', edit('quest', 'The Quest for Chegg', 'Chess'), 'Line 2: There is no game "Chess".'],
    ['food without a plate', edit('tea-party', 'plate, ', ''), 'Line 7: Player 1 has food without a plate.'],
    ['an unknown item', edit('tea-party', 'napkin', 'scone'), 'Line 9: "scone" is not an item.'],
    ['the turn of nobody', edit('tea-party', 'player 1 to', 'player 4 to'), 'Line 10: It cannot be the turn'],
    ['unearned gold', edit('quest', 'Gold: 0', 'Gold: 50'), 'Line 9: This disagrees with the journal'],
    ['an escape in a name', edit('quest', 'Bo', 'B\x1b[2Jo'), 'Line 4: A name cannot hold'],
    ['two matches', saveText('quest').repeat(2), /^Line \d+: A second save file starts here\./],
    ['nothing', '\n', 'Line 1: The file is empty.'],
    ['a letter', 'Dear Ada,\nsee you soon.', 'Line 1: This is not a save file'],
    ['a picture file', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR', /^Line \d: This is not plain text/],
  ])('for %s', (_fault, text, message) => {
    expect(() => load(text)).toThrow(message);
  });
});

it('reads a file of 360 kB and refuses one byte more', () => {
  expect(load('4453'.padEnd(368_640)).state).toMatchObject({ moves: '4453' });
  expect(() => load('4453'.padEnd(368_641))).toThrow('A save file can be at most 360 kB.');
});

it('measures text in bytes, not characters', () => {
  expect(loadSave(`4\n#${'茶'.repeat(21_844)}`).state).toMatchObject({ moves: '4' });
  expect(() => loadSave(`4\n#${'茶'.repeat(122_880)}`)).toThrow('A save file can be at most 360 kB.');
});

it.each(costlySaves)('refuses %s early, with the reason', (_what, text, refusal) => {
  expect(() => loadSave(text)).toThrow(refusal);
});

it('says that a file is from a newer release before it says that it is too long', () => {
  expect(() => load(`Parlour save file, version 2\n${'4\n'.repeat(1000)}`)).toThrow('from a newer Parlour');
});
