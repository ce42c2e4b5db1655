import type { IncomingHttpHeaders, IncomingMessage, Server as HttpServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import fastifyCookie from '@fastify/cookie';
import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import type { Server } from 'socket.io';
import { Refusal } from '../../shared/protocol/errors.ts';
import { pluginsIn } from '../../shared/games/catalogue.ts';
import { limits } from '../../shared/limits.ts';
import { because } from '../../shared/text/refuse.ts';
import type { GameService } from '../bots/game-service.ts';
import type { RoomService } from '../rooms/service.ts';
import { isLocalPage, urlsOf } from './addresses.ts';
import { serveApi } from './http/api.ts';
import { createApp } from './http/app.ts';
import { readWebClient, servePages } from './http/pages.ts';
import { serveMembershipCookies } from './http/membership-cookies.ts';
import { servePermitCookie } from './http/permit-cookie.ts';
import { Limiter } from './limits/limiter.ts';
import { passwordCheck } from './limits/password.ts';
import { senderReader } from './limits/senders.ts';
import { serveSockets, type IntentMeter } from './socket/sockets.ts';

interface TransportOptions {
  games: GameService;
  /** The time by which rooms set their deadlines. */
  now: () => number;
  /** What a browser subscribes to pushes with. */
  pushKey: () => Promise<string>;
  port: number;
  host: string | undefined;
  publicUrl: string | undefined;
  password: string | undefined;
  /** A secret that every node has, and that outlasts a restart. */
  permitKey: () => Promise<string>;
  rateLimits: boolean;
  trustedProxies: string[];
  log: FastifyBaseLogger;
  isReady: () => Promise<boolean>;
  meter?: IntentMeter;
  /** Adds to the server before it listens. */
  extend?: (app: FastifyInstance, io: Server) => void;
}

/** How long closing sockets get to say goodbye. */
const LINGER_MS = 500;

/** A proxy may pass the public path on or take it off, and one that takes it off may leave its last slash. */
function stripPublicPath(server: HttpServer, app: FastifyInstance, publicUrl: string | undefined): void {
  const prefix = new URL(publicUrl ?? 'http://localhost').pathname;
  const strip = (request: IncomingMessage) => {
    const extra = [prefix, '/'].find((start) => request.url?.startsWith(`${start}/`));
    if (extra) request.url = request.url?.slice(extra.length);
  };
  server.prependListener('request', strip).prependListener('upgrade', strip);
  if (prefix !== '/') app.get(prefix, (_request, reply) => reply.redirect(`${prefix}/`));
}

async function listen(app: FastifyInstance, port: number, host: string | undefined): Promise<void> {
  try {
    await app.ready();
    // Without a host, Node takes every interface of both families; Fastify's own `listen` would take only localhost.
    await new Promise<void>((resolve, reject) =>
      app.server.once('error', reject).listen({ port, host, backlog: 4096 }, resolve),
    );
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reasons: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use. Stop what is using it, or set PORT to another.`,
      EACCES: `This user may not listen on port ${port}. Set PORT to one above 1023.`,
      EADDRNOTAVAIL: `HOST is ${host}, which is not an address of this machine.`,
      ENOTFOUND: `HOST is ${host}, which is not an address of this machine.`,
    };
    throw new Error(reasons[code ?? ''] ?? `The server cannot listen on port ${port}: ${message}`, { cause });
  }
}

/** HTTP and Socket.IO on one port. */
export async function startTransport(rooms: RoomService, options: TransportOptions) {
  const { games, pushKey, publicUrl, trustedProxies, meter, log } = options;
  const context = { rooms, limiter: new Limiter(options.rateLimits), senderOf: senderReader(trustedProxies) };
  const readCatalogue = () => ({ plugins: pluginsIn(games.catalogue), web: readWebClient(games.catalogue) });
  let { plugins, web } = readCatalogue();
  const problemOf = (error: unknown) => rooms.problemOf(error);
  const app = createApp({ log, trustedProxies, problemOf, requestTimeoutMs: limits.requestArrivalMs });
  const { server } = app;
  app.get('/healthz', () => ({ ok: true }));
  app.get('/readyz', async () => {
    if (await options.isReady()) return { ok: true };
    throw new Refusal('unavailable', because('store-unreachable'));
  });
  void app.register(fastifyCookie, { hook: false });
  const passwords = passwordCheck(options.password, context.limiter, options.permitKey);
  for (const serve of [serveApi, serveMembershipCookies, servePermitCookie])
    serve(app, { ...context, games, pushKey, passwords });

  const urls = () => urlsOf(server.address() as AddressInfo);
  const publicUrlFor = (peer: string, headers: IncomingHttpHeaders) =>
    publicUrl ?? (server.listening && isLocalPage(peer, headers) ? urls().network : undefined);
  // Only the host counts for a page: its referrer is wherever the link was found.
  servePages(
    app,
    () => web,
    ({ socket, headers: { host } }) => publicUrlFor(socket.remoteAddress ?? '', { host }),
  );
  const io = serveSockets(server, {
    ...context,
    meter,
    greet: ({ handshake }) => ({
      now: options.now(),
      build: web.build,
      publicUrl: publicUrlFor(handshake.address, handshake.headers) ?? null,
      plugins: plugins.length > 0 ? plugins : undefined,
    }),
  });
  stripPublicPath(server, app, publicUrl);
  options.extend?.(app, io);

  const connections = new Set<Socket>();
  function forget(this: Socket) {
    connections.delete(this);
  }
  server.on('connection', (connection) => connections.add(connection.on('close', forget)));
  await listen(app, options.port, options.host);

  return {
    ...urls(),
    countSockets: () => io.engine.clientsCount,
    /** For a catalogue that has changed. */
    rereadCatalogue: () => void ({ plugins, web } = readCatalogue()),
    /** Clients come back by themselves, here or to another node. */
    async close(): Promise<void> {
      const lingering = setTimeout(() => connections.forEach((connection) => connection.destroy()), LINGER_MS);
      await io.close();
      clearTimeout(lingering);
    },
  };
}
