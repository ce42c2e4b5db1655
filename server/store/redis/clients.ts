import slotOf from 'cluster-key-slot';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { nameOf, serverNameOf, type Address, type RedisTarget } from './address.ts';
import { ignore, isSetupFault } from './errors.ts';
import { scripts, type ScriptName } from './scripts.ts';

/** How long a server may leave a command unanswered before its connection is dropped. */
const SILENCE_MS = 2500;
/** A cluster tells nobody of a new master, so it has to be asked. */
const ASK_FOR_SLOTS_EVERY_MS = 2000;
const SLOTS = 16384;

export type Argument = string | number;
export type Commands = (Redis | Cluster) & Record<ScriptName, (key: string, args: Argument[]) => Promise<unknown>>;

export interface ClientEvents {
  message(channel: string, text: string): void;
  /** A connection to this server failed or ended, so messages from it may be missed. `cause` is not always known. */
  lost(server: string, cause?: Error): void;
  connected(): void;
}

/** ioredis's clients for one Redis or a cluster. They reconnect by themselves. Servers are known by their names. */
export interface Clients {
  commands: Commands;
  subscriber: Redis | Cluster;
  masters(): string[];
  masterOf(key: string): string;
  /** The connection to one server, if it has one now. */
  connectionTo(server: string): Redis | undefined;
  /** Asks who the masters are, after one has failed. */
  findMasters(): void;
  close(): void;
}

const retryDelay = (attempts: number) => Math.min(25 * 2 ** attempts, 500) * (0.5 + Math.random() / 2);

const commonOptions = ({ username, password }: RedisTarget) => ({
  username,
  password,
  connectionName: 'parlour',
  connectTimeout: SILENCE_MS,
  socketTimeout: SILENCE_MS,
  disconnectTimeout: 0,
  disableClientInfo: true,
  enableReadyCheck: false,
});

export const openClients = (target: RedisTarget, events: ClientEvents): Clients =>
  target.cluster ? openCluster(target, events) : openSingle(target, events);

/** One master, at a fixed address or wherever its Sentinels say. */
function openSingle(target: RedisTarget, events: ClientEvents): Clients {
  const options = {
    ...commonOptions(target),
    ...whereToConnect(target),
    db: target.db,
    scripts,
    retryStrategy: retryDelay,
    // A master that has become a replica: look the address up again.
    reconnectOnError: ({ message }: Error) => message.startsWith('READONLY'),
    // A command fails with its connection. It may have run, so it must not be sent again.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    autoResubscribe: false,
    maintNotifications: 'disabled' as const,
  };
  const [commands, subscriber] = [new Redis(options), new Redis(options)];
  const both = [commands, subscriber];
  for (const redis of both) {
    redis.on('error', (error) => events.lost(target.name, error));
    redis.on('close', () => events.lost(target.name));
    redis.on('ready', () => events.connected());
  }
  subscriber.on('smessage', (channel: string, text: string) => events.message(channel, text));
  // A connection that only listens would never notice that its server is silent.
  const pinging = setInterval(() => void subscriber.ping().catch(ignore), SILENCE_MS / 5);
  return {
    commands: commands as Commands,
    subscriber,
    masters: () => [target.name],
    masterOf: () => target.name,
    connectionTo: () => (both.every(({ status }) => status === 'ready') ? commands : undefined),
    findMasters() {},
    close() {
      clearInterval(pinging);
      for (const redis of both) redis.disconnect();
    },
  };
}

function whereToConnect({ addresses: [address], tls, sentinels }: RedisTarget) {
  if (!sentinels) return { ...address, tls: tls ? { servername: serverNameOf(address) } : undefined };
  return {
    name: address.host,
    tls: tls ? {} : undefined,
    enableTLSForSentinelMode: tls,
    sentinels: sentinels.addresses,
    sentinelUsername: sentinels.username,
    sentinelPassword: sentinels.password,
    sentinelTLS: sentinels.tls ? {} : undefined,
    sentinelRetryStrategy: retryDelay,
    sentinelCommandTimeout: SILENCE_MS,
    // Leave a master as soon as it is replaced, and never settle on a replica.
    failoverDetector: true,
    enableReadyCheck: true,
  } satisfies RedisOptions;
}

function openCluster(target: RedisTarget, events: ClientEvents): Clients {
  const known = new Map<string, Partial<Address>>();
  const cluster = new Cluster(target.addresses, {
    scripts,
    shardedSubscribers: true,
    shardedSubscriberHealthCheckInterval: SILENCE_MS,
    slotsRefreshInterval: ASK_FOR_SLOTS_EVERY_MS,
    enableReadyCheck: false,
    // A command follows redirects, since it has not run then. It fails with its connection, as it may have run.
    enableOfflineQueue: false,
    retryDelayOnFailover: 0,
    retryDelayOnClusterDown: 0,
    clusterRetryStrategy(this: { startupNodes: Partial<Address>[] }, attempts: number) {
      // The servers in the URL may be the ones that are gone.
      this.startupNodes = [...target.addresses, ...known.values()];
      return retryDelay(attempts);
    },
    redisOptions: {
      ...commonOptions(target),
      lazyConnect: false,
      // A cluster gives its members' addresses as numbers, while their certificates bear the cluster's name.
      tls: target.tls ? { servername: serverNameOf(target.addresses[0]) } : undefined,
    },
  });
  /** Stands for the masters while they are not known. */
  const whole = `${target.name} (a cluster)`;
  const isReady = () => cluster.status === 'ready';
  const knowsSlots = () => isReady() && cluster.slots.filter(Boolean).length === SLOTS;
  /** While the cluster is being looked for, one server's error counts only if no other server answers. */
  let cause: Error | undefined;

  cluster.on('+node', ({ options: { host, port } }: Redis) => known.set(nameOf({ host, port }), { host, port }));
  cluster.on('-node', (redis: Redis) => events.lost(nameOf(redis.options)));
  cluster.on('node error', (error: Error, server: string) => {
    if (isReady()) events.lost(server, error);
    else if (!cause || isSetupFault(error)) cause = error;
  });
  // It only sums up the servers' own errors.
  cluster.on('error', ignore);
  cluster.on('close', () => {
    events.lost(whole, cause);
    cause = undefined;
  });
  cluster.on('ready', () => {
    cause = undefined;
    if (!knowsSlots()) events.lost(whole, new Error('its cluster has slots that no server holds'));
    events.connected();
  });
  cluster.on('smessage', (channel: string, text: string) => events.message(channel, text));
  return {
    commands: cluster as Commands,
    subscriber: cluster,
    masters: () => (knowsSlots() ? [...new Set(cluster.slots.map(([master = whole]) => master))] : [whole]),
    masterOf: (key) => (isReady() && cluster.slots[slotOf(key)]?.[0]) || whole,
    connectionTo: (server) => cluster.nodes('master').find(({ options }) => nameOf(options) === server),
    findMasters: () => void (isReady() && cluster.refreshSlotsCache()),
    close: () => cluster.disconnect(),
  };
}
