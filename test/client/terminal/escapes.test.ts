import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';
import { expect, it, onTestFinished } from 'vitest';
import { startCommand } from '../../support/command.ts';

const text = 'Eve\x1b]0;title\x07\x1b[2J\x9b31m\r\u202E';
const ids = ['eve', 'me'];

/** Parlour's own server refuses such text, so this stands in for one that does not. */
it('prints no control character from names, chat or refusals, even if a server lets them through', async () => {
  const http = createServer((_request, response) => response.end('{"code":"KWXMB","member":"me","token":"t"}'));
  const io = new Server(http);
  io.on('connection', (socket) => {
    socket.emit('view', 1, {
      code: text,
      seq: 1,
      game: 'connect-four',
      options: {},
      settings: {},
      host: 'eve',
      members: ids.map((id) => ({ id, name: text, online: true })),
      players: ids.map((id) => ({ id, name: text, member: id })),
      queue: [],
      seats: ids.map((id) => ({ member: id, player: id })),
      match: null,
      history: {},
    });
    socket.emit('chat', { n: 1, member: 'eve', name: text, text });
    socket.on('intent', (_intent, answer) => {
      answer({ ok: false, error: { code: 'illegal', message: text } });
      socket.on('intent', () => socket.emit('dismissed', { code: 'unauthorized', message: text }));
    });
  });
  onTestFinished(() => io.close());
  await once(http.listen(0, '127.0.0.1'), 'listening');

  const terminal = startCommand(`join 127.0.0.1:${(http.address() as AddressInfo).port}/r/KWXMB`);
  terminal.type('say one');
  terminal.type('say two');
  const { stdout, stderr } = await terminal.ended;
  expect(stdout).toMatch(/Seat 1: Eve.*<Eve/s);
  expect(stderr).toMatch(/^Eve.*\nEve/);
  expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});
