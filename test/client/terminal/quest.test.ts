import { expect, it, onTestFinished } from 'vitest';
import { runCommand, startCommand } from '../../support/command.ts';
import { gather } from '../../support/player.ts';
import { savePath } from '../../support/saves.ts';
import { startServer } from '../../support/server.ts';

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
  const { code, stdout } = await runCommand('play quest --seed 1', answers);
  expect(code).toBe(0);
  expect(stdout).toMatch(/\nGame Over\n$/);
});

it("carries on a party's quest with the vote that was open", async () => {
  const { stdout } = await runCommand(['play', 'quest', '--load', savePath('quest'), '--seed', '1'], ['defend']);
  expect(stdout).toMatch(/Zoë: health 9,.*Bo, your vote\?.*Zoë: health 8,/s);
});

it('takes a late-comer’s vote, and counts a crowd’s votes without naming each', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const party = await gather(server.url, 'quest', [...'ABCDEFGHI']);
  for (const { close } of party) onTestFinished(close);
  await party[0].act({ type: 'start' });
  const late = startCommand(['join', `${server.url}/r/${party[0].code}`, '--name', 'Late'], { terminal: true });
  await late.sees('You can vote too');
  late.type('vote no');
  await party[0].until(({ match }) => Reflect.get(match?.view ?? {}, 'watcherVotes'));
  for (const player of party) await player.move({ type: 'choose', choice: 'yes' });
  await late.sees('Yes, with 9 of 10 votes. (Yes: 9, No: 1)');
  late.type('leave');
  expect((await late.ended).stdout).not.toContain('votes: Yes');
});
