import { describe, expect, it } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { call, createRoom, gather } from '../../support/player.ts';
import { useServer } from '../../support/serving.ts';

const server = useServer();
const refusal = (status: number, code: string, message: RegExp) => ({
  status,
  body: { error: { code, message: expect.stringMatching(message) } },
});
const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

describe('rooms over HTTP', () => {
  it('are made and joined, by a code as people type it', async () => {
    const made = await call(server.url, '/api/rooms', { name: 'Ann', game: 'tea-party' });
    expect(made).toMatchObject({ status: 201 });
    expect(made.body).toEqual({
      code: expect.stringMatching(/^[A-Z]{5}$/),
      member: expect.any(String),
      token: expect.stringMatching(/^[0-9a-f]{32}$/),
    });
    const { code } = made.body;
    const typed = encodeURIComponent(`${code.slice(0, 2)}-${code.slice(2, 4)} ${code[4]}`.toLowerCase());
    expect(await call(server.url, `/api/rooms/${typed}/members`, { name: 'Bob' })).toMatchObject({
      status: 201,
      body: { code },
    });
    const { body } = await call(server.url, `/api/rooms/${typed}`);
    const absent = ['Ann', 'Bob'].map((name) => ({ name, player: expect.any(String) }));
    expect(body).toEqual({
      code,
      absent,
      game: 'tea-party',
      hostName: 'Ann',
      members: 2,
      locked: false,
      playing: false,
    });
  });

  it.each([
    [{ name: '', game: 'quest' }, /name cannot be empty/],
    [{ name: 'x'.repeat(5000), game: 'quest' }, /at most 24 characters/],
    [{ name: 'Ann', game: 'chess' }, /connect-four, tea-party, quest/],
    [{ name: 'Ann', game: 'quest', key: 'short' }, /128 random bits/],
    [null, /expected object/],
    [{ name: 'x'.repeat(limits.messageBytes), game: 'quest' }, /at most 512 kB/],
  ])('refuse a bad request with a sentence (%#)', async (body, message) => {
    expect(await call(server.url, '/api/rooms', body)).toMatchObject(refusal(400, 'invalid', message));
  });

  it('refuse in the same form what is not JSON, not a route or not an address', async () => {
    const response = await fetch(`${server.url}/api/rooms`, { method: 'POST', body: '{"name":' });
    expect({ status: response.status, body: await response.json() }).toMatchObject(refusal(400, 'invalid', /JSON/));
    expect(await call(server.url, '/api/nothing')).toMatchObject(refusal(404, 'not-found', /nothing at/));
    expect(await call(server.url, '/api/rooms/%E0%A4')).toMatchObject(refusal(400, 'invalid', /cannot be read/));
  });

  it('report a missing room before a bad body or token', async () => {
    const missing = refusal(404, 'not-found', /no room with that code/);
    expect(await call(server.url, '/api/rooms/AAAAA/members', { name: '' })).toMatchObject(missing);
    expect(await call(server.url, '/api/rooms/AAAAA/save')).toMatchObject(missing);
    expect(await call(server.url, '/api/rooms/__proto__')).toMatchObject(missing);
    const { code } = await createRoom(server.url, 'quest');
    expect(await call(server.url, `/api/rooms/${code}/members`, {})).toMatchObject(refusal(400, 'invalid', /name/));
  });

  it('give a save file, as text, to members alone', async () => {
    const [ann] = await gather(server.url, 'connect-four', ['Ann', 'Bob']);
    const save = (headers = {}) => call(server.url, `/api/rooms/${ann.code}/save`, undefined, headers);
    expect(await save(bearer(ann.token))).toMatchObject(refusal(409, 'illegal', /no match/));
    await ann.act({ type: 'start' });
    await ann.move({ type: 'drop', column: 4 });
    expect([(await save()).status, (await save(bearer('wrong'))).status]).toEqual([401, 401]);
    const { body, headers } = await save(bearer(ann.token));
    expect([body, headers.get('content-type')]).toEqual([
      expect.stringContaining('\nMoves: 4\n'),
      'text/plain; charset=utf-8',
    ]);
    expect((await call(server.url, '/api/save-summaries', { text: body })).body).toEqual({
      game: 'connect-four',
      seats: 2,
      players: [{ name: 'Ann' }, { name: 'Bob' }],
      record: '4',
    });
    const bytes = Buffer.from(`\ufeff${body}`, 'utf16le').toString('base64');
    expect((await call(server.url, '/api/save-texts', { bytes })).body).toEqual({ text: body });
  });
});

it('analyses a position in a worker, and refuses an impossible one', async () => {
  const analyse = (moves: string) => call(server.url, '/api/games/connect-four/analysis', { moves });
  expect((await analyse('1212124545457676')).body.columns[0]).toMatchObject({ result: 'win', inMoves: 1 });
  expect(await analyse('1111111')).toMatchObject(refusal(400, 'invalid', /column 1, which is full/));
});

it('says that it is alive and ready', async () => {
  expect([(await call(server.url, '/healthz')).status, (await call(server.url, '/readyz')).status]).toEqual([200, 200]);
});

describe('pages', () => {
  it('carry a preview of the link that says nothing of the room, and a base that fits their depth', async () => {
    const page = async (path: string) => (await call(server.url, path)).body;
    expect(await page('/r/bcdfg')).toContain('<meta property="og:title" content="Join room BCDFG on Parlour">');
    expect(await page('/r/%22%3E%3Cb%3E')).toContain('<title>Parlour</title>');
    const bases = await Promise.all(['/?a=/b', '/r/BCDFG', '/r/BCDFG/', '/review/connect-four/44'].map(page));
    expect(bases.map((html) => /<base href="(.*?)"/.exec(html)?.[1])).toEqual(['./', '../', '../../', '../../']);
  });

  it('allow nothing from other hosts, and do not insist on HTTPS', async () => {
    const { headers } = await call(server.url, '/');
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';(?!.*upgrade-insecure)/);
    expect(Object.fromEntries(headers)).toMatchObject({
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'same-origin',
      'cache-control': 'no-cache',
    });
  });

  it('load scripts that are precompressed and cached for good', async () => {
    const script = /src="\.(\/assets\/.*?\.js)"/.exec((await call(server.url, '/')).body)![1];
    for (const encoding of ['br', 'gzip']) {
      const { headers } = await call(server.url, script, undefined, { 'accept-encoding': encoding });
      expect(Object.fromEntries(headers)).toMatchObject({
        'content-encoding': encoding,
        'cache-control': 'public, max-age=31536000, immutable',
      });
    }
  });
});
