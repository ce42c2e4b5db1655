import { fileURLToPath } from 'node:url';
import { io } from 'socket.io-client';
import { expect, it, onTestFinished } from 'vitest';
import { followView } from '../../../client/connection/patched-view.ts';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { ViewMessage } from '../../../shared/protocol/messages.ts';
import { gather } from '../../support/player.ts';
import { ownServer } from '../../support/serving.ts';
import { soon } from '../../support/soon.ts';

const PARLOUR_GAMES = fileURLToPath(new URL('../../fixtures/plugins/shuffled-fields.js', import.meta.url));

it("sends a whole view only when a patch would reorder a plug-in's fields", async () => {
  const server = await ownServer({ PARLOUR_GAMES });
  const [ann] = await gather(server.url, 'shuffled-fields' as GameId, ['Ann']);
  await ann.act({ type: 'start' });
  const socket = io(server.url, { auth: { code: ann.code, token: ann.token, patches: true }, forceNew: true });
  onTestFinished(() => [ann, socket].forEach((each) => each.close()));
  const [names, fields]: string[][] = [[], []];
  const follow = followView({
    view: ({ match }) => fields.push(Object.keys(match?.view ?? {}).join(' ')),
    gap: () => fields.push('a gap'),
  });
  for (const name of ['view', 'patch'] as const) {
    socket.on(name, (version: number, body: object) => {
      names.push(name);
      follow([name, version, body] as ViewMessage);
    });
  }

  await soon(() => expect(names).toHaveLength(1));
  for (let move = 0; move < 4; move++) await ann.move();
  await soon(() => expect(names).toEqual(['view', 'patch', 'view', 'patch', 'view']));
  expect(fields).toEqual([
    'top bottom',
    'top bottom last',
    'top middle bottom last',
    'top middle bottom last',
    'last bottom middle top',
  ]);
});
