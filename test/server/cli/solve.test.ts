import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { inputLines } from '../../../server/cli/input-lines.ts';
import { runCommand, startCommand } from '../../support/command.ts';
import { replayOf } from '../../support/replay.ts';

/** Red has three in column 1 and wins with a fourth piece: 22 - 4. */
const RED_WINS_NOW = '121212';
/** Red has three across with both ends open, so Black loses to Red's fourth piece. */
const BLACK_IS_LOST = '33445';
const A_DRAW = '434157334222772726256664673645411371351155';

it.each(['solve', 'solve --no-book'])('"%s" scores the first word of each line', async (command) => {
  expect(await runCommand(command, [RED_WINS_NOW, `  ${BLACK_IS_LOST}\t7 ignored`, `"${RED_WINS_NOW}"`])).toMatchObject(
    {
      code: 0,
      stdout: `${RED_WINS_NOW} 18\n${BLACK_IS_LOST} -18\n${RED_WINS_NOW} 18\n`,
      stderr: '',
    },
  );
});

it('scores every column with --all, and marks the full ones', async () => {
  const lastMove = A_DRAW.slice(0, -1);
  expect((await runCommand('solve --all', [lastMove])).stdout).toBe(`${lastMove} x x x x 0 x x\n`);
});

it('reports each line that is no playable position, solves the rest and fails', async () => {
  const lines = ['448', '4444444', RED_WINS_NOW, '1212121', '12121212', A_DRAW, '4,4\x1b[2J', BLACK_IS_LOST];
  const { code, stdout, stderr } = await runCommand('solve', lines);
  expect({ code, stdout }).toEqual({ code: 1, stdout: `${RED_WINS_NOW} 18\n${BLACK_IS_LOST} -18\n` });
  expect(stderr.trimEnd().split('\n')).toEqual([
    'Line 1: Move 3 is "8", but the columns are 1 to 7.',
    'Line 2: Move 7 is in column 4, which is full.',
    'Line 4: Move 7 wins, so the game is over.',
    'Line 5: Move 8 comes after the game was won.',
    'Line 6: The board is full, so the game is over.',
    'Line 7: "4,4\uFFFD[2J" is not a position. A position is its columns, 1 to 7, as in 4453.',
  ]);
});

it('does not hold an easy answer back while it searches a hard position', async () => {
  const solver = startCommand('solve --no-book');
  solver.type(`${RED_WINS_NOW}\n1`);
  expect(await solver.sees(' 18\n')).toBe(`${RED_WINS_NOW} 18\n`);
  solver.child.kill();
});

it('answers each line as it comes, and ends quietly when its reader goes away', async () => {
  const solver = startCommand('solve');
  solver.type(RED_WINS_NOW);
  await solver.sees(' 18\n');
  solver.child.stdout.destroy();
  solver.type(RED_WINS_NOW);
  expect(await solver.ended).toMatchObject({ code: 0, stderr: '' });
});

it.each(
  Object.entries({
    LF: Buffer.from('44\n\n53\n'),
    'CRLF after a byte-order mark': Buffer.from('\uFEFF44\r\n\r\n53\r\n'),
    'CR, and none at the end': Buffer.from('44\r\r53'),
    CR: Buffer.from('44\r\r53\r'),
    'UTF-16': Buffer.from('\uFEFF44\r\n\r\n53\r\n', 'utf16le'),
    'Ctrl-Z on a line of its own': Buffer.from('44\n\n53\n\x1a\r\n'),
    'a closing Ctrl-Z': Buffer.from('44\n\n53\n\x1a'),
  }),
)('reads lines with %s, wherever the input is cut', async (_way, bytes) => {
  for (let cut = 2; cut < bytes.length; cut++) {
    const lines: string[] = [];
    for await (const batch of inputLines(Readable.from([bytes.subarray(0, cut), bytes.subarray(cut)])))
      lines.push(...batch);
    expect(lines).toEqual(['44', '', '53']);
  }
});

it("reads Kaggle's replays, on one line or indented, and counts their lines", async () => {
  const indented = JSON.stringify(replayOf(BLACK_IS_LOST, ['{[', '\\"}']), null, 2).split('\n');
  const lines = [JSON.stringify(replayOf(RED_WINS_NOW)), ...indented, '8', ...indented.slice(0, -20)];
  const { stdout, stderr } = await runCommand('solve', lines);
  expect(stdout).toBe(`${RED_WINS_NOW} 18\n${BLACK_IS_LOST} -18\n`);
  expect(stderr.trimEnd().split('\n')).toEqual([
    `Line ${indented.length + 2}: Move 1 is "8", but the columns are 1 to 7.`,
    expect.stringContaining(`Line ${indented.length + 3}: This replay is cut short`),
  ]);
});

it('takes an empty line for the empty board', async () => {
  expect((await runCommand('solve', [''])).stdout).toBe(' 1\n');
  expect((await runCommand('solve --all', [''])).stdout).toBe(' -2 -1 0 1 0 -1 -2\n');
});

it('stops at a line without an end, and says so', async () => {
  const { code, stderr } = await runCommand('solve', Buffer.alloc(1_100_000, '4'));
  expect([code, stderr]).toEqual([1, 'A line is longer than 1 MB.\n']);
});
