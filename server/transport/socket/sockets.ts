import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { Decoder } from 'socket.io-parser';
import { limits } from '../../../shared/limits.ts';
import type { Answer, Welcome } from '../../../shared/protocol/messages.ts';
import type { RoomService, Attendance } from '../../rooms/service.ts';
import type { Limiter } from '../limits/limiter.ts';
import type { SenderReader } from '../limits/senders.ts';
import { ConnectionGuard } from './connection-guard.ts';
import { JsonEncoder } from './encoder.ts';
import { Intake } from './intake.ts';
import { allowsResync, limitIntent } from './intent-limits.ts';
import { measureLag, type Lag } from './lag.ts';
import { probeWhileAwaited } from './probes.ts';
import { SendQueue } from './send-queue.ts';
import { SocketClient } from './socket-client.ts';
import { webSocketEngine } from './websocket-engine.ts';

/** Told of each intent as it is answered, with how long that took. The intent is as it came, unchecked. */
export type IntentMeter = (intent: unknown, answer: Answer, ms: number) => void;

interface SocketContext {
  rooms: RoomService;
  limiter: Limiter;
  senderOf: SenderReader;
  meter: IntentMeter | undefined;
  greet: (socket: Socket) => Pick<Welcome, 'now' | 'build' | 'publicUrl'>;
}

/** What is known of a connection before its handshake. */
interface Peer {
  address: string;
  queue: SendQueue;
  lag: Lag;
}

interface Admitted extends Peer {
  attendance: Attendance;
  client: SocketClient;
}

const HANDSHAKE_TIMEOUT_MS = 10_000;
const LONGEST_AUTH = 2048;
/** Everyone in the room is told of an arrival, so a handshake counts as one more for each of these. */
const SOCKETS_PER_HANDSHAKE = 32;

/** What is missing or malformed is refused as the wrong code or token that it is. */
const textOf = (value: unknown) => (typeof value === 'string' && value.length <= LONGEST_AUTH ? value : '');

const isCallback = (value: unknown): value is (answer?: Answer) => void => typeof value === 'function';

export function serveSockets(server: HttpServer, { rooms, limiter, senderOf, meter, greet }: SocketContext): Server {
  const guard = new ConnectionGuard(limiter);
  const intake = new Intake();
  const peers = new WeakMap<Socket['conn'], Peer>();
  const io = new Server(server, {
    serveClient: false,
    maxHttpBufferSize: limits.messageBytes,
    connectTimeout: HANDSHAKE_TIMEOUT_MS,
    parser: { Encoder: JsonEncoder, Decoder },
    wsEngine: webSocketEngine((request) => guard.penalise(senderOf(request))),
  });

  async function admit(socket: Socket): Promise<Admitted> {
    const { address, queue, lag } = peers.get(socket.conn) as Peer;
    await limiter.admit('handshakesPerAddress', address);
    const { code, token } = socket.handshake.auth;
    const client = new SocketClient(socket, queue, lag);
    const attendance = await limiter.guess(address, true, () => rooms.attach(textOf(code), textOf(token), client));
    limiter.charge('handshakesPerAddress', address, Math.floor(attendance.subscribers() / SOCKETS_PER_HANDSHAKE));
    return { address, queue, lag, attendance, client };
  }

  function listen(socket: Socket): void {
    const { address, queue, lag, attendance, client } = socket.data as Admitted;

    socket.on('intent', async (...args: unknown[]) => {
      const acknowledge = args.pop();
      // With no callback the sender could never learn the result, so the intent is ignored.
      if (!isCallback(acknowledge)) return;
      const [intent] = args;
      const started = performance.now();
      await intake.turn();
      const answer = limitIntent(limiter, address, attendance, intent) ?? (await attendance.submit(intent));
      queue.push(answer, () => acknowledge(answer));
      meter?.(intent, answer, performance.now() - started);
    });
    // Ignoring one would leave the client behind, whereas its next connection starts with the whole view.
    socket.on('resync', () => (allowsResync(limiter, address, attendance) ? attendance.resync() : client.close(false)));
    socket.on('hidden', (hidden: unknown) => {
      client.hidden = hidden === true;
      attendance.visibilityChanged();
    });
    socket.on('probe', (acknowledge: unknown) => isCallback(acknowledge) && queue.push('probe', acknowledge));
    socket.on('disconnect', () => intake.afterWaiting(() => attendance.detach()));
    if (socket.handshake.auth.probes === true) probeWhileAwaited(socket, attendance, lag);
    client.open(['welcome', { member: attendance.member, ...greet(socket) }]);
  }

  io.engine.on('connection', (connection: Socket['conn']) => {
    const address = senderOf(connection.request);
    peers.set(connection, { address, queue: new SendQueue(connection), lag: measureLag(connection) });
    guard.watch(connection, address);
  });
  io.use((socket, next) => {
    admit(socket).then(
      (admitted) => {
        socket.data = admitted;
        // Socket.IO drops a socket that closed during its handshake without a word.
        if (socket.conn.readyState !== 'open') admitted.attendance.detach();
        next();
      },
      (error: unknown) => {
        const problem = rooms.problemOf(error);
        next(Object.assign(new Error(problem.message), { data: problem }));
      },
    );
  });
  io.on('connection', listen);
  return io;
}
