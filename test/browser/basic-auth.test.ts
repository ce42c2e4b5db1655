import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { runCommand, startCommand } from '../support/command.ts';
import { temporaryFolder } from '../support/folder.ts';
import { createRoom, dropPieces, pieces, press, saveGame } from './support/actions.ts';
import { startNginx } from './support/nginx.ts';
import { expect, NETWORK_ERRORS, useParlour } from './support/parlour.ts';

const parlour = useParlour();

const upgrades = 'proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;';

async function guardedHost(directives: string): Promise<string> {
  const users = join(temporaryFolder(), 'users');
  writeFileSync(users, 'family:{PLAIN}tea@five\n');
  const port = await startNginx(`location / {
    auth_basic Parlour; auth_basic_user_file ${users};
    proxy_pass ${parlour.server.url}; proxy_http_version 1.1; proxy_set_header Host $http_host; ${directives}
  }`);
  return `127.0.0.1:${port}`;
}

test.each([
  ['WebSockets', upgrades],
  ['long-polling', ''],
])('behind basic auth, over %s, a browser and a terminal play and save', async (_name, directives) => {
  const host = await guardedHost(directives);
  const address = `http://family:tea%40five@${host}`;
  const ann = await parlour.open('', { address, allow: NETWORK_ERRORS });
  await createRoom(ann, 'Ann');
  const folder = temporaryFolder();
  const bo = startCommand(['join', address + new URL(ann.url()).pathname, '--name', 'Bo'], { folder });
  await bo.sees('Waiting for Ann');
  await press(ann, 'Start');
  await dropPieces([ann], '4');
  await bo.sees('it is your turn');
  for (const line of ['5', 'link', 'save game.txt', 'quit']) bo.type(line);
  await expect(pieces(ann)).toHaveCount(2);

  expect((await bo.ended).both).not.toContain('five');
  expect(readFileSync(join(folder, 'game.txt'), 'utf8')).toContain('Moves: 4 5');
  const download = await saveGame(ann);
  expect(readFileSync(await download.path(), 'utf8')).toContain('Moves: 4 5');
});

test('an agent joins through basic auth', async () => {
  const { code } = await parlour.api.createRoom('Ann', 'connect-four');
  const link = `http://family:tea%40five@${await guardedHost(upgrades)}/r/${code}`;
  await startCommand(['join', link, '--agent', 'random']).sees(`is in room ${code}`);
});

test('a terminal with the wrong password is told so, and does not print it', async () => {
  const host = await guardedHost(upgrades);
  expect(await runCommand(`join http://family:coffee@${host}/r/BCDFG`)).toMatchObject({
    code: 1,
    stderr: `Cannot join http://${host}/r/BCDFG. This address needs the right user name and password.\n`,
  });
});
