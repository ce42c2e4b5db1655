import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runCommand } from '../../support/command.ts';
import { writeFiles } from '../../support/game-folder.ts';
import { examplePath } from '../../support/plugins.ts';
import { tutorialFile, tutorialFiles } from '../../support/tutorial.ts';

it("shows all of the example's code", () => {
  const example = readFileSync(join(examplePath, 'game.mjs'), 'utf8');
  expect(tutorialFile('game.mjs')).toBe(example.replace(/^\/\/.*\n\n/, ''));
});

it('makes a game that passes the check and its own test, and is played to its end', async () => {
  const folder = writeFiles(tutorialFiles);
  expect((await runCommand(['check-game', folder])).stdout).toMatch(/^High Card: no fault/);
  expect(await runCommand(['test-game', folder])).toMatchObject({ code: 0, stdout: expect.stringContaining('pass 1') });
  const played = await runCommand('play high-card --seed 1', Array(5).fill('1'), { env: { PARLOUR_GAMES: folder } });
  expect(played.stdout).toMatch(/ wins?!/);
});
