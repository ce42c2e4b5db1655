import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket as TcpSocket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Server, type Socket } from 'socket.io';
import { io as connect } from 'socket.io-client';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Inbox } from '../../../server/transport/inbox.ts';
import { dropHandshake, isOversize, webSocketOf } from '../../../server/transport/insides.ts';
import { Outbox } from '../../../server/transport/outbox.ts';
import { limits } from '../../../shared/limits.ts';
import { eventually } from '../../support/eventually.ts';

async function pair(...transports: string[]) {
  const http = createServer().listen(0, '127.0.0.1');
  const io = new Server(http);
  const inboxes: Inbox[] = [];
  io.engine.on('connection', (connection) => inboxes.push(new Inbox(connection, new Outbox(connection))));
  await once(http, 'listening');
  const client = connect(`http://127.0.0.1:${(http.address() as AddressInfo).port}`, {
    transports,
    reconnection: false,
  });
  onTestFinished(() => (client.close(), io.close()));
  const heard: unknown[] = [];
  client.on('say', (text) => heard.push(text));
  const [socket] = (await once(io as never, 'connection')) as [Socket];
  return { socket, client, heard, inbox: inboxes[0] };
}

it('sends a broadcast and an answer with one write to the TCP socket', async () => {
  const { socket, client, heard } = await pair('websocket');
  socket.on('ask', (answer) => (socket.emit('say', 'room'), answer('done')));
  await client.emitWithAck('ask');
  const tcp: TcpSocket = socket.request.socket;
  const write = vi.spyOn(tcp, 'write');
  expect([await client.emitWithAck('ask'), heard]).toEqual(['done', ['room', 'room']]);
  expect(write.mock.calls).toEqual([[expect.stringMatching(/42\["say","room"\].*431\["done"\]$/s), 'latin1']]);
});

it('takes a stock intent past Socket.IO, and leaves it everything else, once each', async () => {
  const { socket, client, inbox } = await pair('websocket');
  const stock: unknown[] = [];
  inbox.onIntent = (intent, acknowledge) => acknowledge({ direct: intent });
  socket.onAny((name, payload, acknowledge) => (stock.push([name, payload]), acknowledge?.('stock')));
  client.emit('intent', { id: 'unanswered' });
  expect(await client.emitWithAck('intent', { id: 'é' })).toEqual({ direct: { id: 'é' } });
  expect([await client.emitWithAck('intent', 7), await client.emitWithAck('other', {})]).toEqual(['stock', 'stock']);
  expect(stock).toEqual([
    ['intent', { id: 'unanswered' }],
    ['intent', 7],
    ['other', {}],
  ]);
});

it.each([[['websocket']], [['polling', 'websocket']]])(
  'reads a move past ws, and still counts it: %s',
  async (ways) => {
    const { socket, client, inbox } = await pair(...ways);
    await eventually(
      () => client.io.engine.transport.name === 'websocket' && socket.conn.transport.name === 'websocket',
    );
    inbox.onIntent = (intent, acknowledge) => acknowledge(intent as object);
    const [parsedByWs, counted] = [vi.fn(), vi.fn()];
    socket.conn.transport.on('packet', parsedByWs);
    socket.conn.on('packet', counted);
    for (const id of ['plain', 'é', 'plain again']) expect(await client.emitWithAck('intent', { id })).toEqual({ id });
    expect([parsedByWs.mock.calls.length, counted.mock.calls.length]).toEqual([1, 3]);
  },
);

/** With a mask of zeros, which leaves the text as it is. */
const frameOf = (first: number, text: string) =>
  Buffer.from([first, 0x80 + text.length, 0, 0, 0, 0, ...Buffer.from(text)]);
const lookAlike = frameOf(0x81, '42["say","wrong"]');
const around = frameOf(0x82, 'x'.repeat(lookAlike.length + 1));

it.each([
  ['after a header', [around.subarray(0, 6), lookAlike, Buffer.from('x')]],
  ['after the first byte of a header', [Buffer.from([0x82]), lookAlike]],
  ['between fragments', [frameOf(0x01, '42'), lookAlike]],
])('does not take what looks like a frame %s for one', async (_name, chunks) => {
  const { socket } = await pair('websocket');
  const packets: unknown[] = [];
  socket.conn.on('packet', ({ data }) => packets.push(data));
  for (const chunk of chunks) socket.request.socket.emit('data', Buffer.from(chunk));
  expect(packets).not.toContain('2["say","wrong"]');
});

it('reads at once when few packets come, and waits for company after many', async () => {
  const pairs: Awaited<ReturnType<typeof pair>>[] = [];
  while (pairs.length < 8) pairs.push(await pair('websocket'));
  const read: unknown[] = [];
  for (const { inbox } of pairs) inbox.onIntent = (intent) => read.push(intent);
  async function readInOneTurn(count: number) {
    read.length = 0;
    for (const { socket } of pairs.slice(0, count))
      socket.request.socket.emit('data', frameOf(0x81, '421["intent",{}]'));
    await nextTurn();
    return read.length;
  }
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  expect([await readInOneTurn(7), await readInOneTurn(8), await readInOneTurn(1)]).toEqual([7, 8, 0]);
  vi.advanceTimersByTime(1);
  expect([read.length, await readInOneTurn(1)]).toEqual([1, 1]);
});

it('frames text of every length and script', async () => {
  const { socket, heard } = await pair('websocket');
  const near = (size: number) => Array.from({ length: 20 }, (_, less) => 'x'.repeat(size - less));
  const texts = [
    '',
    'é',
    'Zoë 李 👩‍👧',
    '李'.repeat(50),
    ...near(126),
    ...near(2 ** 16).slice(10, 15),
    'é'.repeat(70_000),
  ];
  for (const text of texts) socket.emit('say', text);
  await eventually(() => heard.length === texts.length);
  expect(heard).toEqual(texts);
});

it('keeps the order through an upgrade from long-polling', async () => {
  const { socket, heard } = await pair('polling', 'websocket');
  let sent = 0;
  const sendSome = () => Array.from({ length: 3 }, () => socket.emit('say', sent++));
  socket.conn.on('upgrading', sendSome).on('upgrade', sendSome);
  await eventually(() => sendSome() && socket.conn.transport.name === 'websocket');
  await eventually(() => heard.length === sent);
  expect(heard).toEqual([...Array(sent).keys()]);
});

it('drops a long-polling client whose backlog passes the limit', async () => {
  const { socket } = await pair('polling');
  for (let count = 0; count < 7; count++) socket.emit('say', 'x'.repeat(limits.socketBacklogBytes / 8));
  expect(socket.connected).toBe(true);
  for (let count = 0; count < 3; count++) socket.emit('say', 'x'.repeat(limits.socketBacklogBytes / 8));
  expect(socket.connected).toBe(false);
});

it('knows a connection that was closed for an oversized message from any other', async () => {
  const [greedy, polite] = [await pair('websocket'), await pair('websocket')];
  const closings = [greedy, polite].map(({ socket }) => once(socket.conn, 'close'));
  greedy.client.emit('say', 'x'.repeat(2_000_000));
  polite.client.io.engine.close();
  expect((await Promise.all(closings)).map(([, cause]) => isOversize(cause))).toEqual([true, false]);
});

it('can cut a WebSocket off at once, and finds none on long-polling', async () => {
  const { socket } = await pair('websocket');
  webSocketOf(socket.conn)?.terminate();
  expect(socket.request.socket.destroyed).toBe(true);
  expect(webSocketOf((await pair('polling')).socket.conn)).toBeUndefined();
});

it.each(['websocket', 'polling'])('answers and disconnects over %s with the handshake dropped', async (transport) => {
  const { socket, client } = await pair(transport);
  dropHandshake(socket);
  socket.on('ask', (answer) => answer('done'));
  expect(await client.emitWithAck('ask')).toBe('done');
  socket.disconnect();
  await eventually(() => client.disconnected);
  expect([socket.nsp.sockets.size, socket.nsp.adapter.sids.size]).toEqual([0, 0]);
});
