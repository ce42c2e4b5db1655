import { describe, expect, it, onTestFinished } from 'vitest';
import { readConfig } from '../../../server/config.ts';
import { limits, rates } from '../../../shared/limits.ts';
import { startNodes } from '../../support/nodes.ts';
import { call, connectPlayer, joinRoom } from '../../support/player.ts';
import { ownServer, useServer } from '../../support/serving.ts';
import { useStoppedClock } from '../../support/stopped-clock.ts';

const PASSWORD = 'crème brûlée';
const server = useServer({
  ...useStoppedClock().env,
  PARLOUR_PASSWORD: PASSWORD,
  PARLOUR_RATE_LIMITS: 'on',
  PARLOUR_TRUST_PROXY: 'loopback',
  LOG_LEVEL: 'trace',
});
const create = (password: unknown, address = '198.51.100.1') =>
  call(server.url, '/api/rooms', { name: 'Ann', game: 'quest', password }, { 'x-forwarded-for': address });
const statuses = async (count: number, password: unknown, address: string) =>
  (await Promise.all(Array.from({ length: count }, () => create(password, address)))).map(({ status }) => status);
const { burst } = rates.wrongPasswordsPerAddress;

it.each([
  [undefined, /needs its password/],
  ['', /needs its password/],
  [[PASSWORD], /needs its password/],
  ['crème', /not the password/],
  [PASSWORD.toUpperCase(), /not the password/],
  ['\u0301'.repeat(20_000), /not the password/],
])('makes no room without the password (%#)', async (password, message) => {
  expect(await create(password)).toMatchObject({
    status: 401,
    body: { error: { code: 'unauthorized', message: expect.stringMatching(message) } },
  });
});

it('asks for the password before it finds fault with the rest', async () => {
  expect((await call(server.url, '/api/rooms', null)).status).toBe(401);
  expect((await call(server.url, '/api/rooms', { password: PASSWORD })).status).toBe(400);
});

it('takes the password however a keyboard composes it, and lets guests in by the code alone', async () => {
  const { status, body } = await create(`${PASSWORD.normalize('NFD')} `);
  expect(status).toBe(201);
  const bob = await connectPlayer(server.url, await joinRoom(server.url, body.code, 'Bob'));
  bob.close();
  expect(JSON.stringify([body, bob.heard]) + server.output).not.toMatch(/crème|cre\u0300me/);
});

it('limits the guesses of one address, even sent together, and then does not tell a right one', async () => {
  const answers = await statuses(burst + 10, 'guess', '198.51.100.2');
  expect([401, 429].map((wanted) => answers.filter((status) => status === wanted).length)).toEqual([burst, 10]);
  const right = await create(PASSWORD, '198.51.100.2');
  expect([right.status, right.headers.get('retry-after')]).toEqual([429, '60']);
  expect((await create(PASSWORD, '198.51.100.3')).status).toBe(201);
});

it('counts neither a missing password nor a right one as a guess', async () => {
  expect(new Set(await statuses(burst + 5, undefined, '198.51.100.4'))).toEqual(new Set([401]));
  expect(new Set(await statuses(burst + 5, PASSWORD, '198.51.100.4'))).toEqual(new Set([201]));
});

it('ignores a password on a server that has none', async () => {
  const { url } = await ownServer({ PARLOUR_PASSWORD: '' });
  expect((await call(url, '/api/rooms', { name: 'Ann', game: 'quest', password: 'old' })).status).toBe(201);
});

it('does not start with a password too long to be sent, and does not repeat it', () => {
  expect(() => readConfig({ PARLOUR_PASSWORD: 'x'.repeat(limits.passwordLength + 1) })).toThrow(
    /^PARLOUR_PASSWORD must be at most 256 characters long\.$/,
  );
});

describe('a permit', () => {
  const page = { origin: 'https://games.example' };
  const ask = (url: string, password: string, headers = {}) =>
    call(url, '/api/permit', { password }, { ...page, ...headers });
  const permitFrom = async (url: string) => (await ask(url, PASSWORD)).headers.getSetCookie()[0].split(';')[0];
  const statusWith = async (url: string, cookie: string, headers = {}) =>
    (await call(url, '/api/rooms', { name: 'Ann', game: 'quest' }, { ...page, cookie, ...headers })).status;

  it('works on every node and after a restart, until the password changes', async () => {
    const { nodes, stop } = await startNodes(2, { PARLOUR_PASSWORD: PASSWORD });
    onTestFinished(stop);
    const cookie = await permitFrom(nodes[0].url);
    expect(await statusWith(nodes[1].url, cookie)).toBe(201);
    await Promise.all([nodes[0].restart(), nodes[1].restart({ PARLOUR_PASSWORD: 'trifle' })]);
    expect(await Promise.all(nodes.map(({ url }) => statusWith(url, cookie)))).toEqual([201, 401]);
  });

  it('differs between servers with one password, and is no password itself', async () => {
    const [other, cookie] = await Promise.all([ownServer({ PARLOUR_PASSWORD: PASSWORD }), permitFrom(server.url)]);
    expect(await statusWith(other.url, cookie)).toBe(401);
    expect((await create(cookie.split('=')[1])).status).toBe(401);
  });

  it('counts only from the server’s own pages', async () => {
    const cookie = await permitFrom(server.url);
    const requests = [{}, { 'sec-fetch-site': 'same-site' }, { 'content-type': 'text/plain' }];
    const answers = await Promise.all(requests.map((headers) => statusWith(server.url, cookie, headers)));
    expect(answers).toEqual([201, 401, 401]);
  });

  it('is not given for a wrong password, which counts as a guess', async () => {
    const from = { 'x-forwarded-for': '198.51.100.5' };
    const answers = await Promise.all(Array.from({ length: burst }, () => ask(server.url, 'guess', from)));
    expect(answers.flatMap(({ headers }) => headers.getSetCookie())).toEqual([]);
    expect((await create(PASSWORD, '198.51.100.5')).status).toBe(429);
  });
});
