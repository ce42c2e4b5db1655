import { setImmediate as nextTurn } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { describe, expect, it, vi } from 'vitest';
import { Buckets } from '../../../server/transport/limits/buckets.ts';
import { limitIntent } from '../../../server/transport/socket/intent-limits.ts';
import { Limiter } from '../../../server/transport/limits/limiter.ts';
import { RequestQueue } from '../../../server/transport/limits/request-queue.ts';
import { complain } from '../../../shared/protocol/errors.ts';
import { limits, rates } from '../../../shared/limits.ts';
import { fakeTimers } from '../../support/fake-timers.ts';
import { call, connectPlayer, createRoom, gather, joinRoom } from '../../support/player.ts';
import { ownServer, useServer } from '../../support/serving.ts';
import { useStoppedClock } from '../../support/stopped-clock.ts';

const clock = useStoppedClock();
const server = useServer({ ...clock.env, PARLOUR_RATE_LIMITS: 'on', PARLOUR_TRUST_PROXY: 'loopback' });
const from = (address: string) => ({ 'x-forwarded-for': address });
const many = <Value>(count: number, action: (index: number) => Promise<Value>) =>
  Promise.all(Array.from({ length: count }, (_, index) => action(index)));
const create = (headers: Record<string, string>, url = server.url) =>
  call(url, '/api/rooms', { name: 'Ann', game: 'quest' }, headers);

describe('a bucket', () => {
  it('gives its burst at once, refills evenly, and takes all that is asked or nothing', () => {
    let now = 0;
    const buckets = new Buckets({ burst: 3, perMs: 3000 }, () => now);
    expect([2, 2, 1, 1].map((tokens) => buckets.take('a', tokens))).toEqual([true, false, true, false]);
    expect([buckets.has('a'), buckets.has('b')]).toEqual([false, true]);
    now = 1000;
    expect([buckets.take('a'), buckets.take('a')]).toEqual([true, false]);
    now = 100_000;
    expect([buckets.take('a', 4), buckets.take('a', 3)]).toEqual([false, true]);
  });

  it('can be made to owe, and gives nothing until that is paid off', () => {
    let now = 0;
    const buckets = new Buckets({ burst: 1, perMs: 1000 }, () => now);
    buckets.take('a', 3, true);
    expect([2000, 3000].map((time) => ((now = time), buckets.has('a')))).toEqual([false, true]);
  });

  it('is forgotten once full, and there are never too many', () => {
    let now = 0;
    const buckets = new Buckets({ burst: 1, perMs: 1000 }, () => now);
    for (let key = 0; key < 60_000; key++) buckets.take(String(key));
    expect(buckets.size).toBe(50_000);
    now = 1000;
    buckets.take('another');
    expect(buckets.size).toBe(1);
  });
});

it('limits nobody in a class of 40 at one address, typing errors and all', async () => {
  const teacher = await createRoom(server.url, 'quest');
  await many(40, async (index) => {
    expect((await call(server.url, '/api/rooms/AAAAA')).status).toBe(404);
    expect((await call(server.url, `/api/rooms/${teacher.code}`)).status).toBe(200);
    const pupil = await connectPlayer(server.url, await joinRoom(server.url, teacher.code, `Pupil ${index}`));
    for (const text of ['Hello', 'Hi']) await pupil.act({ type: 'chat', text });
    await createRoom(server.url, 'connect-four');
    pupil.close();
  });
});

it('lets a full room at one address reconnect all at once, eight times running', async () => {
  const host = await createRoom(server.url, 'quest');
  const guests = await many(limits.membersPerRoom - 1, (index) => joinRoom(server.url, host.code, `Pupil ${index}`));
  const options = { extraHeaders: from('198.51.100.64'), transports: ['websocket'], forceNew: true };
  for (let round = 0; round < 8; round++) {
    const sockets = [host, ...guests].map((who) => io(server.url, { ...options, auth: { ...who, patches: true } }));
    const outcomes = sockets.map(
      (socket) => new Promise((resolve) => socket.on('connect', () => resolve('in')).on('connect_error', resolve)),
    );
    expect(new Set(await Promise.all(outcomes))).toEqual(new Set(['in']));
    for (const socket of sockets) socket.close();
  }
});

it('lets a class of 40 review a game each, three positions at a time, and then make a room', async () => {
  const headers = from('198.51.100.40');
  const analyse = () => call(server.url, '/api/games/connect-four/analysis', { moves: '1212121' }, headers);
  await many(40 * 3, async () => {
    for (let position = 0; position < 43; position += 3) expect((await analyse()).status).toBe(200);
  });
  expect((await create(headers)).status).toBe(201);
});

it('limits analyses by a rate of their own, which leaves other requests alone', async () => {
  const headers = from('198.51.100.41');
  const body = { moves: '1212121', padding: ' '.repeat(150_000) };
  const answers = await many(60, () => call(server.url, '/api/games/connect-four/analysis', body, headers));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 429]));
  expect((await create(headers)).status).toBe(201);
});

it('counts a long request as many, even if it comes in chunks with no length', async () => {
  const text = JSON.stringify({ text: ' '.repeat(160_000) });
  const statuses: number[] = [];
  while (statuses.length < 100 && !statuses.includes(429)) {
    const init = { method: 'POST', headers: from('198.51.100.42'), body: new Blob([text]).stream(), duplex: 'half' };
    const response = await fetch(`${server.url}/api/save-summaries`, init);
    await response.text();
    statuses.push(response.status);
  }
  expect(new Set(statuses)).toEqual(new Set([400, 429]));
});

it('keeps no more analyses waiting than an address may have at once, so that its handshakes get through', async () => {
  const limiter = new Limiter(true);
  let admitted = 0;
  const analyse = () => limiter.admit('analysesPerAddress', 'school').then(() => admitted++);
  const burst = Promise.allSettled(Array.from({ length: rates.analysesPerAddress.burst }, analyse));
  await limiter.admit('handshakesPerAddress', 'school');
  await burst;
  // The first did not have to wait.
  expect(admitted).toBe(1 + limits.analysesAtOncePerAddress);
});

it('limits the rooms made from one address or IPv6 network, and no other', async () => {
  const answers = await many(rates.roomsPerAddress.burst + 10, (index) => create(from(`2001:db8::${index}`)));
  expect(answers.filter(({ status }) => status === 201)).toHaveLength(rates.roomsPerAddress.burst);
  const refused = answers.find(({ status }) => status === 429);
  expect(refused?.body.error.code).toBe('rate-limited');
  // One room is earned every 30 seconds.
  expect(refused?.headers.get('retry-after')).toBe('30');
  expect((await create(from('2001:db8:0:1::1'))).status).toBe(201);
});

it('believes no forwarded address from a proxy that it was not told of', async () => {
  const { url } = await ownServer({ ...clock.env, PARLOUR_RATE_LIMITS: 'on', PARLOUR_TRUST_PROXY: '192.0.2.1' });
  const answers = await many(rates.roomsPerAddress.burst + 10, (index) => create(from(`198.51.100.${index}`), url));
  expect(answers.map(({ status }) => status)).toContain(429);
});

it('counts wrong codes and tokens over HTTP and sockets together, and still lets a member in', async () => {
  const ann = await createRoom(server.url, 'quest');
  const headers = from('198.51.100.1');
  const handshake = (who: typeof ann) =>
    connectPlayer(server.url, who, { extraHeaders: headers }).then(
      () => 'ok',
      (error) => error.data.code,
    );
  const preview = async (code: string) => (await call(server.url, `/api/rooms/${code}`, undefined, headers)).status;

  const half = rates.wrongGuessesPerAddress.burst / 2;
  expect(new Set(await many(half, () => preview('AAAAA')))).toEqual(new Set([404]));
  expect(await many(half + 20, () => handshake({ ...ann, token: 'wrong' }))).toContain('rate-limited');
  expect(await Promise.all([preview('AAAAA'), preview('AAAAA'), preview(ann.code)])).toContain(429);
  expect(await handshake(ann)).toBe('ok');
});

it.each(['push', 'passes'])('lets no bad request for %s find a room without counting as a guess', async (route) => {
  const { code, token } = await createRoom(server.url, 'quest');
  const ask = async (bearer: string) =>
    (
      await call(
        server.url,
        `/api/rooms/${code}/${route}`,
        {},
        { ...from('198.51.100.77'), authorization: `Bearer ${bearer}` },
      )
    ).status;
  expect([await ask('wrong'), await ask(token)]).toEqual([401, 400]);
});

it('tells nothing of a right guess that was sent together with too many wrong ones', async () => {
  fakeTimers('performance');
  const limiter = new Limiter(true);
  const wrong = () => nextTurn().then(() => complain('not-found', 'No.'));
  const guesses = Array.from({ length: rates.wrongGuessesPerAddress.burst }, () => limiter.guess('eve', false, wrong));
  const right = limiter.guess('eve', false, () => nextTurn().then(() => nextTurn()));
  expect((await Promise.allSettled([...guesses, right])).at(-1)).toMatchObject({ reason: { code: 'rate-limited' } });
});

it('counts a long request as many, and no static file at all', async () => {
  const headers = from('198.51.100.2');
  const text = '4'.padEnd(60_000);
  const answers = await many(40, () => call(server.url, '/api/save-summaries', { text }, headers));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 429]));
  expect((await call(server.url, '/', undefined, headers)).status).toBe(200);
});

it("refuses a member's intents and chat past their rates, and nobody else's", async () => {
  const [ann, bob, cy] = await gather(server.url, 'quest', ['Ann', 'Bob', 'Cy']);
  const codes = async (player: typeof ann, count: number, intent: object) =>
    new Set((await many(count, () => player.send(intent))).map((answer) => (answer.ok ? 'ok' : answer.error.code)));
  expect(await codes(bob, 400, { type: 'start' })).toEqual(new Set(['forbidden', 'rate-limited']));
  expect(await codes(cy, 40, { type: 'react', reaction: 'clap' })).toEqual(new Set(['ok', 'rate-limited']));
  await ann.act({ type: 'chat', text: 'Calm down' });
});

it('sends the whole view when asked, and has a client that keeps asking connect again', async () => {
  const who = await createRoom(server.url, 'quest');
  const socket = io(server.url, { auth: { ...who, patches: true }, forceNew: true, reconnection: false });
  const versions: number[] = [];
  socket.on('view', (version: number) => versions.push(version));
  for (let count = 0; count < 100; count++) socket.emit('resync');
  expect(await new Promise((resolve) => socket.once('disconnect', resolve))).not.toBe('io server disconnect');
  expect(versions.slice(0, 3)).toEqual([1, 2, 3]);
  expect(versions.length).toBeLessThan(100);
});

it('answers an accepted intent as before, even past the rate', async () => {
  const [ann] = await gather(server.url, 'quest', ['Ann']);
  const say = () => ann.send({ type: 'chat', text: 'Once' }, 'once');
  const first = await say();
  expect(await many(2 * rates.chatPerMember.burst, say)).toEqual(Array(2 * rates.chatPerMember.burst).fill(first));
});

it('counts an intent in a crowded room as many', () => {
  fakeTimers('performance');
  const allowed = (subscribers: number) => {
    const limiter = new Limiter(true);
    const session = (member: number) => ({ member, subscribers: () => subscribers, recall() {} }) as never;
    let count = 0;
    while (!limitIntent(limiter, 'eve', session(count), {})) count++;
    return count;
  };
  expect(allowed(2)).toBe(rates.intentsPerAddress.burst);
  expect(allowed(512)).toBeLessThan(rates.intentsPerAddress.burst / 20);
});

it('lets requests through one at a time, with addresses taking turns', async () => {
  const queue = new RequestQueue();
  const order: string[] = [];
  await Promise.all([...'aaaab'].map((address) => queue.pass(address).then(() => order.push(address))));
  expect(order.join('')).toBe('aabaa');
});

it('lets 200 requests a second through from an address that waits alone', async () => {
  fakeTimers('setTimeout');
  const queue = new RequestQueue();
  for (let count = 0; count < 300; count++) void queue.pass('a');
  await vi.advanceTimersByTimeAsync(999);
  expect(queue.waitingFrom('a')).toBe(100);
});

it('makes an address wait that keeps sending oversized messages over new sockets', async () => {
  const who = await createRoom(server.url, 'quest');
  async function sendOversized() {
    const eve = await connectPlayer(server.url, who, { extraHeaders: from('198.51.100.4'), reconnection: false });
    await new Promise((resolve) => eve.socket.once('disconnect', resolve).emit('x'.repeat(2 * limits.messageBytes)));
  }
  const hundredTimes = async () => {
    for (let count = 0; count < 100; count++) await sendOversized();
  };
  await expect(hundredTimes()).rejects.toMatchObject({ data: { code: 'rate-limited' } });
});

it('cuts off a socket that floods, and not its neighbour at the same address', async () => {
  const extraHeaders = from('198.51.100.3');
  const [ann, eve] = await many(2, async () =>
    connectPlayer(server.url, await createRoom(server.url, 'tea-party'), { extraHeaders, reconnection: false }),
  );
  for (let count = 0; count < 100; count++) eve.socket.emit('nonsense', 'x'.repeat(100_000));
  await new Promise((resolve) => eve.socket.once('disconnect', resolve));
  await ann.act({ type: 'start' });
  await ann.move();
});
