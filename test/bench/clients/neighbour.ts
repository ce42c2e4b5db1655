// A process that troubles the benchmark's own server, on the loopback interface, until it is told to stop or its time is up.
import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { LAST_SCORED_PLY } from '../../../server/games/connect-four/solver/book.ts';
import { costlySaves } from '../../support/costly-saves.ts';
import { makeMany } from '../load.ts';
import type { Options } from '../options.ts';
import { createRoom, enter, joinRoom, openParlourTable } from './parlour.ts';
import { post } from './post.ts';
import type { Socket } from './socket.ts';
import { pick } from './table.ts';

const BOT_ROOMS = 50;
const REPLY_TO_BOT_MS = 250;
const REQUESTS_AT_ONCE = 64;
const SOCKETS = 4;
const INTENTS_AT_ONCE = 50;
const OVERSIZED = 'x'.repeat(1024 * 1024);

const [kind, port, seconds] = process.argv.slice(2);
const route = { port: Number(port) };
let sent = 0;

/** A flood goes on whatever it is answered. */
function repeat(atOnce: number, attempt: () => Promise<unknown>): void {
  async function loop(): Promise<never> {
    for (;;) await attempt().catch(() => nextTurn());
  }
  for (let started = 0; started < atOnce; started++) void loop();
}

function request(send: () => Promise<unknown>): void {
  repeat(REQUESTS_AT_ONCE, () => (sent++, send()));
}

/** Writes as fast as the server reads, and connects again when it is cut off. */
async function floodSockets(write: (socket: Socket) => void): Promise<void> {
  const membership = await createRoom(route);
  repeat(SOCKETS, async () => {
    const { socket } = await enter(route, membership);
    while (socket.ws.readyState === socket.ws.OPEN) {
      if (socket.ws.bufferedAmount > 0) await sleep(1);
      else await nextTurn(write(socket));
    }
  });
}

/** Just past the opening book, where a search is longest. */
const hardPosition = () => Array.from({ length: LAST_SCORED_PLY + 1 }, () => pick([1, 2, 3, 4, 5, 6, 7])).join('');

const neighbours: Record<Options['neighbours'][0], () => Promise<void> | void> = {
  async perfect() {
    const setup = { names: ['Ann'], lobby: [{ type: 'add-bot', bot: { kind: 'perfect' } } as const] };
    for (const table of await makeMany(BOT_ROOMS, () => openParlourTable(route, setup))) {
      // Not through `repeat`: these are honest players, so a refusal should end the run.
      void (async () => {
        for (; ; sent++) {
          await table.ready();
          await sleep(2 * REPLY_TO_BOT_MS * Math.random());
          await table.move();
        }
      })();
    }
  },
  intents: () =>
    floodSockets((socket) => {
      for (let count = 0; count < INTENTS_AT_ONCE; count++, sent++) {
        socket.ask('intent', { id: randomUUID(), type: 'configure', settings: { hints: count % 2 === 0 } }, () => {});
      }
    }),
  async joins() {
    const rooms = await makeMany(20, () => createRoom(route));
    request(() => joinRoom(route, pick(rooms).code, `Guest ${sent}`));
  },
  analyses: () => request(() => post(route, '/api/games/connect-four/analysis', { moves: hardPosition() })),
  saves: () => request(() => post(route, '/api/save-summaries', { text: pick(costlySaves)[1] })),
  async oversized() {
    await floodSockets((socket) => (sent++, socket.emit('intent', OVERSIZED)));
    repeat(SOCKETS, () => (sent++, post(route, '/api/save-summaries', { text: OVERSIZED })));
  },
};

process.on('disconnect', () => process.exit());
process.on('message', () => process.send?.(sent));
setTimeout(() => process.exit(), Number(seconds) * 1000);
await neighbours[kind as keyof typeof neighbours]();
process.send?.(sent);
