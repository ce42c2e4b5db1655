import { io } from 'socket.io-client';
import { expect, it, onTestFinished } from 'vitest';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { runCommand, startCommand } from '../../support/command.ts';
import { call, connectPlayer, gather, joinRoom } from '../../support/player.ts';
import { examplePath, SEALED_NOTES, sealedNotesPath, secretsIn } from '../../support/plugins.ts';
import { useServer } from '../../support/serving.ts';
import { soon } from '../../support/soon.ts';

const PARLOUR_GAMES = `${examplePath}, ${sealedNotesPath}`;
const server = useServer({ PARLOUR_GAMES });

it('lists the built-in games and then the plug-ins', async () => {
  const { games } = (await call(server.url, '/api/games')).body;
  expect(games[0]).toEqual({ id: 'connect-four', title: 'Connect Four', seats: { min: 2, max: 2 } });
  expect(games.at(-2)).toEqual({ id: 'high-card', title: 'High Card', seats: { min: 2, max: 6 } });
});

it("keeps secrets out of others' messages, patches and requests, through a restart and into a backup", async () => {
  const [ann, bo] = await gather(server.url, SEALED_NOTES, ['Ann', 'Bo']);
  const patches: unknown[] = [];
  const patched = io(server.url, { auth: { code: bo.code, token: bo.token, patches: true }, forceNew: true });
  patched.onAny((...message: unknown[]) => patches.push(message));
  await ann.act({ type: 'start' });
  const watcher = await connectPlayer(server.url, await joinRoom(server.url, ann.code, 'Cy'));
  onTestFinished(() => [ann, bo, watcher, patched].forEach((each) => each.close()));
  await ann.move({ type: 'seal', text: 'Hi', sketch: ['a-long-stroke'] });
  const { sketch } = (ann.room.match!.view as { note: { sketch: string } }).note;
  const get = (path: string, { token }: { token: string }) =>
    call(server.url, `/api/rooms/${ann.code}/${path}`, undefined, { authorization: `Bearer ${token}` });

  await server.restart();
  expect((await get(`attachments/${sketch}`, ann)).body).toEqual({ value: ['a-long-stroke'] });
  for (const path of [`attachments/${sketch}`, 'attachments/constructor', 'save']) {
    expect([(await get(path, bo)).status, (await get(path, watcher)).status]).toEqual([403, 403]);
  }
  await bo.move();
  await soon(() => expect(JSON.stringify(patches)).toContain(sketch));
  expect([ann.heard, bo.heard, patches, watcher.heard].map(secretsIn)).toEqual([[0], [1], [1], []]);
  const backup = await runCommand('export', '', { env: { PARLOUR_DATA_DIR: server.dataDir } });
  expect(backup.stdout).toContain('a-long-stroke');
});

it('gives a terminal the generic screen, with options, typed moves and optional ones', async () => {
  const [ann] = await gather(server.url, SEALED_NOTES, ['Ann']);
  const bo = startCommand(['join', `${server.url}/r/${ann.code}`, '--name', 'Bo']);
  onTestFinished(() => ann.close());
  await bo.sees('Sealed Notes');
  await ann.act({ type: 'pass-host', member: await ann.until(({ members }) => members[1]?.id) });
  await bo.sees('You are the host now.');
  bo.type('set rounds 1');
  await ann.until(({ options }) => 'rounds' in options && options.rounds === 1);
  bo.type('start');
  await bo.sees('do 2. Open');
  await bo.sees('2. Seal (type 2 TEXT, SKETCH)');
  bo.type('2 Hello There');
  await bo.sees('Noted: secret-1-');
  bo.type('look');
  await bo.sees('Text: Hello There');
  bo.type('do 2');
  expect(await bo.sees('Ann and Bo win!')).toContain('Opened');
  expect(JSON.stringify(ann.heard)).not.toContain('timed-out');
});

it('plays a tournament of the example among its bots and a person', async () => {
  const [ann] = await gather(server.url, 'high-card' as GameId, ['Ann']);
  onTestFinished(() => ann.close());
  await ann.act({ type: 'set-options', options: { cards: 2 } });
  const bots = [{ kind: 'thrifty' }, { kind: 'random', seed: 1 }];
  await ann.act({ type: 'start-tournament', format: 'split', bots });
  await ann.move();
  await ann.move();
  await ann.until(() => ann.heard.some((message) => message[0] === 'tournament' && message[1]?.over));
});
