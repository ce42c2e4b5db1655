import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { intentSchema } from '../shared/protocol/intents.ts';
import type { Answer } from '../shared/protocol/messages.ts';
import type { Store } from './store/store.ts';

/** What is read at each scrape. */
interface Readings {
  liveRooms(): number;
  sockets(): number;
  queuedSearches(): Record<string, number>;
}

const SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5];
const intentTypes = new Set<unknown>(intentSchema.options.map(({ shape }) => shape.type.value));

/** A label must never be a client's own text, or anyone could make series without end. */
function typeOf(intent: unknown): string {
  const { type } = Object(intent) as { type?: unknown };
  return intentTypes.has(type) ? String(type) : 'unknown';
}

function timed(store: Store, commits: Histogram<'result'>): Store['commit'] {
  const commit = store.commit.bind(store);
  return async (code, expectedSeq, change) => {
    const finish = commits.startTimer();
    let result = 'failed';
    try {
      const stored = await commit(code, expectedSeq, change);
      result = stored ? 'stored' : 'conflict';
      return stored;
    } finally {
      finish({ result });
    }
  };
}

function addGauges(registry: Registry, store: Store, readings: Readings): void {
  function gauge(name: string, help: string, read: () => number | Promise<number>) {
    new Gauge({
      name,
      help,
      registers: [registry],
      async collect() {
        this.set(await read());
      },
    });
  }
  gauge('parlour_store_up', 'Whether this node can store moves.', async () => Number(await store.ready()));
  // A scrape matters most when the store is away, so it must not fail with it.
  gauge('parlour_rooms_stored', 'Rooms in the store, the same on every node.', () => store.count().catch(() => NaN));
  gauge('parlour_rooms_live', "Rooms in this node's memory.", () => readings.liveRooms());
  gauge('parlour_sockets', 'Open Socket.IO connections.', () => readings.sockets());
  new Gauge({
    name: 'parlour_searches_queued',
    help: 'Searches that wait for a thread.',
    labelNames: ['kind'],
    registers: [registry],
    collect() {
      for (const [kind, count] of Object.entries(readings.queuedSearches())) this.set({ kind }, count);
    },
  });
}

function whyNot({ code, message }: NodeJS.ErrnoException, host: string): string {
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND')
    return `PARLOUR_METRICS_HOST is ${host}, which is not an address of this machine`;
  return `${code === 'EADDRINUSE' ? 'it is already in use' : message}. Set PARLOUR_METRICS_PORT to another`;
}

async function listen(registry: Registry, port: number, host: string) {
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end('Try /metrics.\n');
    registry.metrics().then(
      (text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen({ port, host }), 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`Metrics cannot be served on port ${port}: ${whyNot(cause, host)}.`, { cause });
  });
  return { address: server.address() as AddressInfo, close: () => server.close().closeAllConnections() };
}

/** Prometheus metrics. From now on the store's commits are timed. The transport has to call `meter`. */
export function createMetrics(store: Store, port: number, host: string) {
  const registry = new Registry();
  const registers = [registry];
  const intents = new Counter({
    name: 'parlour_intents_total',
    help: 'Answered intents. The result is "ok" or an error code.',
    labelNames: ['type', 'result'],
    registers,
  });
  const moves = new Histogram({
    name: 'parlour_move_duration_seconds',
    help: "From an accepted move's arrival to its acknowledgement.",
    buckets: SECONDS,
    registers,
  });
  const commits = new Histogram({
    name: 'parlour_commit_duration_seconds',
    help: 'How long the store takes over a commit.',
    labelNames: ['result'],
    buckets: SECONDS,
    registers,
  });

  store.commit = timed(store, commits);

  return {
    meter: (intent: unknown, answer: Answer, ms: number): void => {
      const type = typeOf(intent);
      intents.inc({ type, result: answer.ok ? 'ok' : answer.error.code });
      if (answer.ok && type === 'move') moves.observe(ms / 1000);
    },
    serve(readings: Readings) {
      collectDefaultMetrics({ register: registry });
      addGauges(registry, store, readings);
      return listen(registry, port, host);
    },
  };
}
