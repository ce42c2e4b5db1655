import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import fc from 'fast-check';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { Encoder, PacketType } from 'socket.io-parser';
import { expect, it, onTestFinished, vi } from 'vitest';
import { JsonEncoder } from '../../../server/transport/socket/encoder.ts';
import { webSocketEngine } from '../../../server/transport/socket/websocket-engine.ts';
import { fuzzing } from '../../support/fuzzing.ts';

it('writes every packet as the stock encoder does', () => {
  const value = fc.option(fc.jsonValue({ maxDepth: 2 }), { nil: undefined });
  const message = fc.dictionary(fc.constantFrom('seq', 'match', '"', '1'), fc.oneof(value, fc.constant(7)));
  const packet = fc.record({
    type: fc.constantFrom(PacketType.EVENT, PacketType.ACK, PacketType.CONNECT_ERROR),
    nsp: fc.constantFrom('/', '/other'),
    id: fc.option(fc.nat(3), { nil: undefined }),
    data: fc.array(fc.oneof(value, message), { maxLength: 3 }),
  });
  const [ours, stock] = [new JsonEncoder(), new Encoder()];
  fc.assert(
    fc.property(packet, (each) => void expect(ours.encode(each)).toEqual(stock.encode(each))),
    fuzzing(3, 1000),
  );
});

it("turns what many members' patches share into JSON once", () => {
  const tournament = { toJSON: vi.fn(() => ({ round: 2 })) };
  const encoder = new JsonEncoder();
  const written = [0, 1].flatMap((table) =>
    encoder.encode({ type: PacketType.EVENT, nsp: '/', data: ['patch', 1, { match: { table }, tournament }] }),
  );
  expect(written).toEqual([0, 1].map((table) => `2["patch",1,{"match":{"table":${table}},"tournament":{"round":2}}]`));
  expect(tournament.toJSON).toHaveBeenCalledOnce();
});

it('writes a patch and the answer that follows it to the network together', async () => {
  const http = createServer().listen(0, '127.0.0.1');
  const server = new Server(http, { wsEngine: webSocketEngine(() => {}) });
  onTestFinished(() => server.close());
  await once(http, 'listening');
  const connecting = once(http, 'connection');
  const client = io(`http://127.0.0.1:${(http.address() as AddressInfo).port}`, { transports: ['websocket'] });
  onTestFinished(() => void client.close());
  const [stream] = (await connecting) as [Socket];
  const writes = vi.spyOn(stream as Required<Socket>, '_writev');
  server.on('connection', (socket) =>
    socket.on('intent', (answer: (text: string) => void) => {
      writes.mockClear();
      socket.emit('patch');
      queueMicrotask(() => answer('done'));
    }),
  );

  expect(await client.emitWithAck('intent')).toBe('done');
  expect(writes).toHaveBeenCalledOnce();
});
