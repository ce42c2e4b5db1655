import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { z } from 'zod';
import { limits } from '../../shared/limits.ts';
import type { Answer, Welcome } from '../../shared/messages.ts';
import type { Session } from '../rooms/service.ts';
import { guardConnections } from './connection-guard.ts';
import type { Front } from './front.ts';
import { rateRefusal, type Limiter } from './limiter.ts';
import { gatherWrites } from './outbox.ts';
import { Wire } from './wire.ts';

export type Greeting = (socket: Socket) => Pick<Welcome, 'build' | 'publicUrl'>;

interface Seated {
  address: string;
  session: Session;
  wire: Wire;
}

const HANDSHAKE_TIMEOUT_MS = 10_000;
/** Reading a save file is more work than a move, so it counts as one more intent for each of these. */
const CHARACTERS_PER_INTENT = 1024;

/** What is missing or malformed is refused as the wrong code or token that it is. */
const authSchema = z.object({ code: z.string().max(2048).catch(''), token: z.string().max(256).catch('') });

function exceededRate(limiter: Limiter, { address, session }: Seated, intent: unknown) {
  if (!limiter.on) return undefined;
  const { type, text } = Object(intent) as Record<string, unknown>;
  const member = `${session.code} ${session.member}`;
  const cost = 1 + (typeof text === 'string' ? Math.min(text.length, limits.saveFileBytes) / CHARACTERS_PER_INTENT : 0);
  if (!limiter.allows('intentsPerMember', member, Math.floor(cost))) return 'intentsPerMember';
  if ((type === 'chat' || type === 'react') && !limiter.allows('chatPerMember', member)) return 'chatPerMember';
  return limiter.allows('intentsPerAddress', address, Math.floor(cost)) ? undefined : 'intentsPerAddress';
}

export function serveSockets(server: HttpServer, front: Front, greet: Greeting): Server {
  const { rooms, limiter, meter } = front;
  const io = new Server(server, {
    serveClient: false,
    maxHttpBufferSize: limits.messageBytes,
    connectTimeout: HANDSHAKE_TIMEOUT_MS,
  });
  io.engine.on('connection', gatherWrites);
  const addressOf = guardConnections(io, front);

  async function admit(socket: Socket): Promise<void> {
    const address = addressOf(socket.conn);
    await limiter.require('handshakesPerAddress', address);
    const { code, token } = authSchema.parse(socket.handshake.auth);
    const wire = new Wire(socket);
    const session = await limiter.guess(address, true, () => rooms.attach(code, token, wire));
    socket.data = { address, session, wire } satisfies Seated;
    // Socket.IO drops a socket that closed during its handshake without a word.
    if (socket.conn.readyState !== 'open') session.detach();
  }

  async function answer(seated: Seated, intent: unknown, acknowledge: (answer: Answer) => void): Promise<void> {
    const started = meter ? performance.now() : 0;
    const rate = exceededRate(limiter, seated, intent);
    const result: Answer = rate ? { ok: false, error: rateRefusal(rate).problem } : await seated.session.submit(intent);
    acknowledge(result);
    meter?.(intent, result, performance.now() - started);
  }

  io.use((socket, next) => {
    admit(socket).then(
      () => next(),
      (error: unknown) => {
        const problem = rooms.problemOf(error);
        next(Object.assign(new Error(problem.message), { data: problem }));
      },
    );
  });

  io.on('connection', (socket) => {
    const seated = socket.data as Seated;
    socket.on('intent', (...args: unknown[]) => {
      // With no callback the sender could never learn the result, so the intent is ignored.
      const acknowledge = args.pop();
      if (typeof acknowledge === 'function') void answer(seated, args[0], acknowledge as (answer: Answer) => void);
    });
    socket.on('probe', (acknowledge: unknown) => typeof acknowledge === 'function' && void acknowledge.call(undefined));
    socket.on('disconnect', () => seated.session.detach());
    seated.wire.open(['welcome', { member: seated.session.member, now: Date.now(), ...greet(socket) }]);
  });
  return io;
}
