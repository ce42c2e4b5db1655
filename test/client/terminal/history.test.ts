import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { createApi } from '../../../client/connection/api.ts';
import { byEvening } from '../../../client/connection/evenings.ts';
import { startCommand } from '../../support/command.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { handingIn, hostSends, playOut } from '../../support/play-out.ts';
import { gather } from '../../support/player.ts';
import { useServer } from '../../support/serving.ts';
import { useStoppedClock } from '../../support/stopped-clock.ts';

const server = useServer(useStoppedClock().env);

it('counts the small hours to the evening before, and keeps what has no date apart', () => {
  const at = (day: number, hour: number) => new Date(2025, 2, day, hour).getTime();
  const ends = [at(8, 5), at(8, 4), at(7, 20), at(6, 23), undefined, undefined];
  expect(byEvening(ends, (end) => end).map(({ length }) => length)).toEqual([1, 2, 1, 2]);
});

it('lists the history, opens each kind of entry, and writes its files', async () => {
  const players = await gather(server.url, 'pass-the-picture', ['Ann', 'Bo', 'Cy']);
  for (const { close } of players) onTestFinished(close);
  for (const game of ['pass-the-picture', 'quest', 'connect-four'] as const) {
    await hostSends(players, { type: 'set-game', game }, { type: 'start' });
    await playOut(players, handingIn(['A cat'], ['11AAAA']));
  }
  await hostSends(players, { type: 'end-match' });
  for (const intent of [{ type: 'start-tournament', format: 'swiss' }, { type: 'end-tournament' }] as const)
    await players[0].act(intent);
  const [tournament] = (await createApi(server.url).history(players[0])).entries;

  const di = startCommand(['join', `${server.url}/r/${players[0].code}`, '--name', 'Di'], { terminal: true });
  async function ask(line: string, ...answers: string[]) {
    di.type(line);
    for (const answer of answers) await di.sees(answer);
  }
  await di.sees('Type help');
  await ask(
    'history',
    '3. Connect Four, with Ann and Bo: Ann won (private)',
    '1. Pass the Picture, with Ann, Bo and Cy',
  );
  await ask('history open 1', 'Only those who were there');
  await players[0].act({ type: 'configure', settings: { shareHistory: true } });
  await ask('history before 2', '1. Pass the Picture');
  await ask('history open 1', '== The book of Ann ==', '1. Ann: A cat', '2. Bo: (a drawing)');
  await ask('history open 2', '== The cell ==', 'Your title');
  await ask('history open 3', `Review: ${server.url}/review/connect-four/111111`);
  await ask(`history open ${tournament.id}`, 'Final standings:', 'not finished');
  await ask('history open 99', "not in this room's history");

  const folder = temporaryFolder();
  const [save, results, zip] = ['game.txt', 'results.csv', 'all.zip'].map((name) => join(folder, name));
  await ask(`history save 1 ${save}`, 'Type history zip FILE.');
  await ask(`history save 3 ${save}`, 'Saved to');
  await ask(`history save ${tournament.id} ${results}`, 'Saved to');
  await ask(`history zip ${zip}`, 'Saved to');
  await ask(`history zip ${save}`, 'it was left as it is');
  expect(readFileSync(save, 'utf8')).toBe(await createApi(server.url).entrySave(players[0], '3'));
  expect(readFileSync(results, 'utf8')).toContain('"Place","Name","Points"');
  expect(readFileSync(zip, 'latin1')).toMatch(/^PK/);
  di.type('leave');
  expect((await di.ended).code).toBe(0);
});
