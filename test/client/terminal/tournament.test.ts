import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startCommand } from '../../support/command.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { gather } from '../../support/player.ts';
import { useServer } from '../../support/serving.ts';

const server = useServer();

it('runs a timed tournament as its host, plays in it, and keeps the results', async () => {
  const folder = temporaryFolder();
  const others = await gather(server.url, 'connect-four', ['Ann', 'Cy', 'Di']);
  for (const other of others) onTestFinished(other.close);
  const [ann] = others;
  const bo = startCommand(['join', `${server.url}/r/${ann.code}`, '--name', 'Bo'], { terminal: true, folder });
  await ann.until(({ members }) => members[3]?.online);
  await ann.act({ type: 'pass-host', member: ann.room.members[3].id });
  async function type(line: string, answer: string): Promise<string> {
    bo.type(line);
    return bo.sees(answer);
  }

  await bo.sees('You are the host now.');
  await type('standings', 'No tournament is being played.');
  await type('set clock 10+5', 'The clock is 10+5.');
  await type('tournament swiss 3', 'the most for a Swiss of 4 is 2');
  await type('tournament swiss', 'A Swiss: Connect Four, 4 players, 2 rounds.');
  await bo.sees('Clocks: ');
  await type('next', 'Some tables are still playing.');
  await type('resign', 'Bo has resigned.');
  await bo.sees('Other games are still on.');
  const [, game, name] = /Game (\d)\. (\w+) against \w+: playing/.exec(await type('games', ': playing'))!;
  await type(`watch ${game}`, `Red: ${name}`);
  await type(`forfeit ${name}`, `${name} has forfeited.`);
  await bo.sees('won by forfeit.');
  await bo.sees('Type next to start the next round.');
  await type(`correct ${game} draw`, 'a draw as the host decided.');
  await type('next', 'Round 2 of 2:');
  await type('tournament end', 'Final standings:');
  await bo.sees('Bo (you)');
  await type('results results.csv', 'Saved to results.csv.');
  await type(`keep ${game} game.txt`, 'Saved to game.txt.');
  await type('end', 'Back in the lobby.');
  expect(readFileSync(join(folder, 'results.csv'), 'utf8')).toMatch(/^\uFEFF"Place","Name"[^]*"Bo",0,/);
  expect(readFileSync(join(folder, 'game.txt'), 'utf8')).toContain(`Player 1: ${name}`);

  await type('tournament knockout', 'A knockout: Connect Four, 4 players, 2 rounds.');
  await type('tournament end', 'The tournament is over. Nobody won the final.');

  await type('end', 'Back in the lobby.');
  await type('tournament swiss', 'Round 1 of 2:');
  for (const [line, who] of [
    ['remove Cy', 'Cy'],
    ['retire', 'Bo'],
    ['leave', 'Bo'],
  ]) {
    expect(await type(line, '(yes or no)')).toMatch(new RegExp(`${who} forfeits the game in hand, and \\w+ wins it`));
    await type('no', 'Nothing was changed.');
  }
  await type('retire Di', 'Di plays no more in this tournament.');
  await type('yes', 'Noted: no more games.');
  await type('remove Cy', '(yes or no)');
  bo.type('y');
  await ann.until(({ members }) => members.every((member) => member.name !== 'Cy'));
});
