import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import highCard from '../../../examples/high-card/game.mjs';
import { checkGame } from '../../../server/plugins/index.ts';
import { loadGames } from '../../../server/plugins/load.ts';
import sealedNotes from '../../fixtures/plugins/sealed-notes.js';
import { runCommand } from '../../support/command.ts';
import { fakeTimers } from '../../support/fake-timers.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { counting, examplePath } from '../../support/plugins.ts';

// The check tries less of a game that is slow, so the machine's speed is kept from it.
beforeEach(() => fakeTimers('performance'));

type State = { count: number };

const source = (changes = '') =>
  `import game from ${JSON.stringify(new URL('../../../examples/high-card/game.mjs', import.meta.url))};
   export default { ...game, ${changes} };`;

function gameFile(text: string, name = 'mine.mjs', folder = temporaryFolder()): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describe('the check', () => {
  it.each([highCard, sealedNotes])('finds no fault in $title', (game) => {
    expect(checkGame(game)).toEqual({ matches: expect.any(Number) });
  });

  let calls = 0;
  it.each([
    ['play() changes the state in place', { play: (state: State) => (state.count++, { state }) }],
    ['not JSON: setup().seen is a Set', { setup: () => ({ count: 0, seen: new Set() }) }],
    ['not JSON: play().state.count is NaN', { play: () => ({ state: { count: NaN } }) }],
    ['setup() calls Math.random', { setup: () => ({ count: Math.floor(Math.random()) }) }],
    ['view() gives different answers', { view: () => calls++ }],
    ['no outcome after 5000 moves', { play: (state: State) => ({ state }) }],
    ['waits for nobody', { outcome: () => null }],
    ['offers it no move', { waiting: () => [{ seat: 0, moves: [] }] }],
    ['names a seat that is not there', { waiting: () => [{ seat: 2, moves: [] }] }],
    ['cannot be played now', { bots: { wild: () => ({ type: 'cheat' }) } }],
    ['votes.hasBallot() calls Math.random', { votes: { hasBallot: () => Math.random() > 1, close() {} } }],
    ['needs "examples"', { moveSchemas: { count: {} }, timeOut() {}, resign() {} }],
  ])('says: %s', (words, changes) => {
    expect(checkGame(counting(changes)).fault?.message).toContain(words);
  });

  it('finds the one offered move in many that throws, and lists the moves that lead to it', () => {
    const moves = Array.from({ length: 50 }, (_, by) => ({ type: 'count', by }));
    const { fault } = checkGame(
      counting({
        waiting: ({ count }: State) => [{ seat: count % 2, moves: count === 1 ? moves : moves.slice(0, 1) }],
        play: ({ count }: State, _seat: number, { by }: { by: number }) =>
          by === 37 ? JSON.parse('') : { state: { count: count + 1 } },
      }),
    );
    expect(fault?.message).toContain('play() throws SyntaxError');
    expect(fault?.steps).toEqual(['Seat 0: {"type":"count","by":0}', 'Seat 1: {"type":"count","by":37}']);
  });
});

describe('loading', () => {
  it.each([
    ['throw new Error("No cards");', 'No cards'],
    ['export const game = {};', 'Its default export must be an object.'],
    [source('view: undefined'), '"view" must be a function.'],
    [source('id: "quest"'), 'The id "quest" belongs to a built-in game.'],
    [source('seats: { min: 3, max: 2 }'), '"seats" must be such that min is at most max.'],
    [source('options: { type: "thing" }'), '"options" is not a JSON Schema'],
    [source('screen: "./gone.mjs"'), 'gone.mjs, is not there.'],
  ])('names the file and the cause: %#', async (text, cause) => {
    const file = gameFile(text);
    const message = await loadGames([file]).catch((error: Error) => error.message);
    expect(message).toContain(`The game ${file} cannot be loaded.`);
    expect(message).toContain(cause);
  });

  it('takes a folder of games, and refuses two with one id', async () => {
    const folder = temporaryFolder();
    mkdirSync(join(folder, 'two'));
    gameFile(source('id: "one"'), 'one.mjs', folder);
    gameFile(source(), 'index.mjs', join(folder, 'two'));
    expect((await loadGames([folder])).map(({ definition }) => definition.id)).toEqual(['one', 'high-card']);
    await expect(loadGames([folder, examplePath])).rejects.toThrow('The id "high-card" is taken by');
  });

  it('stops the server from starting', async () => {
    const file = gameFile('export default {');
    const env = { PARLOUR_GAMES: file, PORT: '0', HOST: '127.0.0.1' };
    expect(await runCommand('serve', '', { env })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(
        `${file} cannot be loaded. Expected identifier but found end of file\n    at ${file}:1:17`,
      ),
    });
  });
});

describe('the commands', () => {
  it('write a game that passes the check and can be played, and never write over one', async () => {
    const folder = temporaryFolder();
    expect(await runCommand(['new-game', 'Lucky Six'], '', { folder })).toMatchObject({ code: 0 });
    expect((await runCommand(['check-game', 'Lucky Six'], '', { folder })).stdout).toMatch(/^Lucky six: no fault/);
    const env = { PARLOUR_GAMES: 'Lucky Six' };
    expect((await runCommand('play lucky-six --seed 1', Array(500).fill('1'), { folder, env })).stdout).toMatch(
      /wins!/,
    );
    expect(await runCommand(['new-game', 'Lucky Six'], '', { folder })).toMatchObject({ code: 1 });
  });

  it('exit 1 with the fault, its line and the moves', async () => {
    const { code, stderr } = await runCommand(['check-game', gameFile(source('play: (state) => state.no.such'))]);
    expect(code).toBe(1);
    expect(stderr).toMatch(/play\(\) throws TypeError[^]*mine\.mjs:2[^]*1\. Seat 0: {"type":"bid"/);
  });

  it("play the example against its own bot, which thinks in a thread, and show only one's own hand", async () => {
    const env = { PARLOUR_GAMES: examplePath };
    const { stdout } = await runCommand('play high-card --bots 2 --set cards=2 --seed 3', ['9', '1', '1'], { env });
    expect(stdout).toMatch(/Your hand: \d, \d\n[^]*1\. Bid \d[^]*Type a number from 1 to 2[^]*You bid \d[^]* wins?!/);
    expect(stdout.match(/You bid/g)).toHaveLength(2);
  });
});
