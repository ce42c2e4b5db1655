import { expect, it } from 'vitest';
import { runCommand } from '../../support/command.ts';
import { savePath } from '../../support/saves.ts';

const firstChoices = Array.from({ length: 200 }, () => '1');

it('asks for a name, takes choices by number or word, and gives the recorded transcript', async () => {
  const opening = ['', 'Ada', 'maybe', 'YES', 'Pick-Lock', '2', ' “Mace” ', 'continue'];
  const { code, stdout, stderr } = await runCommand('play quest --seed 5', [...opening, ...firstChoices]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/\nYou Win!!\n$/);
  await expect(stdout).toMatchFileSnapshot('../../fixtures/transcripts/quest.txt');
});

it('ends in Game Over for a hero who only defends', async () => {
  const answers = ['Ada', 'no', '1', 'left', '1', ...firstChoices.map(() => 'defend')];
  const { code, stdout } = await runCommand('play quest', answers);
  expect(code).toBe(0);
  expect(stdout).toMatch(/\nGame Over\n$/);
});

it("carries on a party's quest with the vote that was open", async () => {
  const { stdout } = await runCommand(['play', 'quest', '--load', savePath('quest')], ['defend']);
  expect(stdout).toMatch(/Zoë: health 9,.*Bo, your vote\?.*Zoë: health 8,/s);
});
