import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeBoard } from '../../../server/games/connect-four/notation-board.ts';
import { parsePositionLine } from '../../../server/games/connect-four/notation.ts';
import { builtInIds } from '../../../shared/games/built-in.ts';
import { Refusal } from '../../../shared/protocol/errors.ts';
import { decodeSaveBytes } from '../../../shared/text/save-text.ts';
import { damaged, fuzzing } from '../../support/fuzzing.ts';
import { gameOf, loadSave, writeSave, type Saved } from '../../support/games.ts';
import { saveText } from '../../support/saves.ts';

const runs = fuzzing(4453, 2000);

function expectValid(file: Saved): void {
  const { builtIn: game, schemas } = gameOf(file.game);
  schemas.view.parse(game.view(file.state, null));
  expect(game.waiting(file.state).length === 0).toBe(game.outcome(file.state) !== null);
  for (const { seat, moves } of game.waiting(file.state)) {
    expect(seat).toBeLessThan(file.seats);
    for (const move of moves) game.play(file.state, seat, move, () => 0);
  }
  expect(loadSave(writeSave(file))).toEqual(file);
}

/** Whether the bytes are a game. If not, the refusal has to be fit to show. */
function check(bytes: Uint8Array): boolean {
  let file: Saved;
  try {
    file = loadSave(decodeSaveBytes(bytes));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.code).toBe('invalid');
    expect(error.message).toMatch(/^Line [1-9]\d*: \P{Cc}{10,300}$/u);
    return false;
  }
  expectValid(file);
  return true;
}

const everyLine = builtInIds.flatMap((game) => saveText(game).split(/(?<=\n)/));
const strays = [...everyLine, 'Resigned: player 1\n', 'Resigned: Red\n'];

it.each(builtInIds)('a damaged %s file gives a valid game, or a line and a reason', (game) => {
  const verdicts = new Set<boolean>();
  fc.assert(
    fc.property(damaged([saveText(game)], strays), (text) => void verdicts.add(check(Buffer.from(text)))),
    runs,
  );
  expect(verdicts).toEqual(new Set([true, false]));
});

const notations = [
  'https://example.org/analysis?ply=4&pos=445362#board',
  'localhost:3000/review/connect-four/4453',
  'd d e c',
  '1. d1 d2 2. e1! c1?? 1-0',
  '4 4 5 3',
  '4444 -1',
  JSON.stringify(makeBoard('4445')),
];

it('a damaged position gives a valid game, or a line and a reason', () => {
  const verdicts = new Set<boolean>();
  fc.assert(
    fc.property(damaged(notations), (text) => void verdicts.add(check(Buffer.from(text)))),
    runs,
  );
  expect(verdicts).toEqual(new Set([true, false]));
});

it('a damaged line to solve gives columns, or a reason', () => {
  fc.assert(
    fc.property(damaged(notations), (line) => {
      try {
        expect(parsePositionLine(line)).toMatch(/^\d*$/);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        expect(error.message).toMatch(/^\P{Cc}{10,300}$/u);
      }
    }),
    runs,
  );
});

it('random bytes and random lists give a valid game, or a line and a reason', () => {
  const lists = fc.string({ unit: fc.constantFrom(...'012345678 ,;\n'), maxLength: 80, size: 'max' });
  const files = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    lists.map((text) => Buffer.from(text)),
  );
  fc.assert(
    fc.property(files, (bytes) => void check(bytes)),
    runs,
  );
});
