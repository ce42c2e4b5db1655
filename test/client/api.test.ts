import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createApi } from '../../client/connection/api.ts';

async function mockServer(answer: RequestListener) {
  const http = createServer(answer).listen(0, '127.0.0.1');
  await once(http, 'listening');
  onTestFinished(() => http.close().closeAllConnections());
  return { http, api: createApi(`http://127.0.0.1:${(http.address() as AddressInfo).port}`) };
}

const json = { 'content-type': 'application/json' };

it.each<[string, RequestListener]>([
  ['never begins', () => undefined],
  ['stops half way', (_request, response) => response.writeHead(200, json).write('{"columns":')],
])('gives up a hint or a review whose answer %s, and cancels its search', async (_name, answer) => {
  const { http, api } = await mockServer(answer);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const asked = api.analyse('connect-four', { moves: '4' }, undefined, { waitsWhenLimited: true });
  const [, response] = await once(http, 'request');
  vi.advanceTimersByTime(30_000);
  await Promise.all([expect(asked).rejects.toThrow('taking too long'), once(response, 'close')]);
});

it('asks a busy server again for a review, but tells of it at once for a hint', async () => {
  let requests = 0;
  const { api } = await mockServer((_request, response) => {
    const isBusy = ++requests < 3;
    const body = isBusy ? { error: { code: 'rate-limited', message: 'Wait.' } } : { columns: [] };
    response.writeHead(isBusy ? 429 : 200, json).end(JSON.stringify(body));
  });
  await expect(api.analyse('connect-four', { moves: '' })).rejects.toThrow('Wait.');
  expect(await api.analyse('connect-four', { moves: '' }, undefined, { waitsWhenLimited: true })).toEqual({
    columns: [],
  });
});

it("says so when a network's sign-in page answers in the server's place", async () => {
  const { api } = await mockServer((_request, response) => response.end('<h1>Hotel Wi-Fi</h1>'));
  await expect(api.preview('BCDFG')).rejects.toMatchObject({
    code: 'unavailable',
    message: expect.stringMatching(/sign in/),
  });
});
