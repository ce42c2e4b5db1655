import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket as TcpSocket } from 'node:net';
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

it('frames text of every length and script', async () => {
  const { socket, heard } = await pair('websocket');
  const around = (size: number) => Array.from({ length: 20 }, (_, less) => 'x'.repeat(size - less));
  const texts = [
    '',
    'é',
    'Zoë 李 👩‍👧',
    '李'.repeat(50),
    ...around(126),
    ...around(2 ** 16).slice(10, 15),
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
