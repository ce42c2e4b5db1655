import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { parseRoomLink } from '../../client/terminal/room-link.ts';
import { makeFragment, parseFragment } from '../../client/web/pages/transfer/transfer-link.ts';
import { damaged, fuzzing } from '../support/fuzzing.ts';
import { handingIn, hostSends, playOut } from '../support/play-out.ts';
import { call, gather } from '../support/player.ts';
import { ownServer } from '../support/serving.ts';

const PASS = '0123456789abcdef0123456789abcdef';
const paths = [
  'history?before=2&with=attachments',
  'history/1',
  'history/1/save',
  'history/1/results',
  'history.zip?',
  'attachments/1@1',
  'phrases/last-laugh',
  'season?period=evening&game=quest&player=1&utcOffset=60',
];
const links = [`https://ann:b%40c@example.org/games/r/KWXMB#pass=${PASS}`, `${PASS}-KWXMB-BCDFG`];
const strays = ['constructor', '%', '%00', '%2F', '%ff', '&before=1', '9'.repeat(30), '0'];

it('a damaged address of the history, or a damaged pass link, gets an answer or a reason', async () => {
  const { url } = await ownServer();
  const players = await gather(url, 'pass-the-picture', ['Ann', 'Bo', 'Cy']);
  for (const { close } of players) onTestFinished(close);
  await hostSends(players, { type: 'start' });
  await playOut(players, handingIn(['A cat'], ['11IAIAgAoAwAIA']));
  const { code } = players[0];
  let { token } = players[0];
  const statuses = new Set<number>();

  async function ask(path: string, json?: object): Promise<number> {
    const { status, body } = await call(url, `/api/rooms/${code}/${path}`, json, { 'parlour-token': token });
    statuses.add(status);
    // A member keeps only their newest tokens.
    token = body.token ?? token;
    expect(status).toBeLessThan(500);
    if (status >= 400) expect(body.error.message).toMatch(/^\P{Cc}{10,500}$/u);
    return status;
  }

  const property = fc.asyncProperty(damaged(paths, strays), damaged(links, strays), async (path, pasted) => {
    await ask(path);
    const transfer = parseFragment(pasted);
    if (transfer) expect(makeFragment(transfer)).toBe(pasted);
    const link = parseRoomLink(pasted);
    if (link) expect(link.server).toMatch(/^https?:\/\/[^@/]+(\/|$)/);
    if (!link?.pass) return;
    await ask('passes', { pass: PASS });
    expect((await ask('devices', { pass: link.pass })) === 201).toBe(link.pass === PASS);
  });
  await fc.assert(property, fuzzing(1, 200));
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 401, 404]));
});
