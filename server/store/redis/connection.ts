import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import type { RedisTarget } from './address.ts';
import { openClients, type Argument, type Clients, type Commands } from './clients.ts';
import { concernsWholeServer, ignore, redisError, RedisSetupError } from './errors.ts';
import { FORMAT, keys } from './format.ts';
import type { ScriptName } from './scripts.ts';
import { checkServer, findRisks, requireWritable } from './settings.ts';

const CHECK_EVERY_MS = 500;
const NOT_CHECKED = new Error('Redis is not connected yet.');
const DISCONNECTED = new Error('the connection was closed');
const CLOSED = new Error('The store is closed.');

export type Log = Pick<Logger, 'info' | 'warn' | 'error'>;

export interface ConnectionOptions {
  /** Serve even on a Redis whose settings can lose moves or rooms. */
  allowLoss?: boolean;
  /** For a backup or an import: no node is registered, and a Redis that is away at the start is an error. */
  besideServer?: boolean;
  /** For a backup, which leaves an older layout's database to its release. */
  onlyToRead?: boolean;
}

/**
 * A master's state. Every failure and every recovery makes a new one, so a subscription has missed nothing for as long
 * as its master is the same object.
 */
export interface Master {
  readonly name: string;
  readonly failure?: Error;
}

export interface ConnectionEvents {
  message(channel: string, text: string): void;
  /** No master is used before this has resolved. */
  prepare(redis: Commands): Promise<void>;
  /** A master may have failed, recovered or taken over slots. */
  changed(): void;
  /** A master works after a failure. Comes before `changed`. */
  recovered(): void;
}

/** Sends commands to the masters that work, and keeps checking which those are. */
export class RedisConnection {
  readonly #target: RedisTarget;
  readonly #log: Log;
  readonly #options: ConnectionOptions;
  readonly #events: ConnectionEvents;
  readonly #clients: Clients;
  readonly #masters = new Map<string, Master>();
  readonly #beingChecked = new Set<string>();
  readonly #checking = setInterval(() => this.#checkAll(), CHECK_EVERY_MS);
  /** Each cause is logged once an outage, and each warning once. */
  readonly #loggedFailures = new Set<string>();
  readonly #loggedWarnings = new Set<string>();
  #hasFailed = false;
  #hasFormat = false;
  #isClosed = false;
  /** Set while `start` waits. */
  #started: (() => void) | undefined;

  constructor(target: RedisTarget, log: Log, options: ConnectionOptions, events: ConnectionEvents) {
    this.#target = target;
    this.#log = log;
    this.#options = options;
    this.#events = events;
    this.#clients = openClients(target, {
      message: (channel, text) => events.message(channel, text),
      lost: (server, cause) => this.#lost(server, cause),
      connected: () => this.#checkAll(),
    });
  }

  /** Whether any room can be served. */
  get isAvailable(): boolean {
    return !this.#isClosed && [...this.#masters.values()].some(({ failure }) => !failure);
  }

  /** Waits for the first check of each master. Rejects if waiting longer is no use. */
  async start(): Promise<void> {
    await new Promise<void>((resolve) => (this.#started = resolve));
    this.#started = undefined;
    const failures = this.masters().flatMap(({ failure }) => failure ?? []);
    const fatal = failures.find((failure) => failure instanceof RedisSetupError || this.#options.besideServer);
    if (fatal) throw fatal;
    for (const failure of failures) this.#logFailure(failure);
  }

  masters(): Master[] {
    const names = this.#clients.masters();
    for (const name of this.#masters.keys()) if (!names.includes(name)) this.#masters.delete(name);
    return names.map((name) => this.#master(name));
  }

  masterOf(key: string): Master {
    return this.#master(this.#clients.masterOf(key));
  }

  /** Sends a command about `key` to the master that holds it. It is never sent twice. */
  send<T>(key: string, command: (redis: Commands) => Promise<T>): Promise<T> {
    return this.#attempt(this.masterOf(key), () => command(this.#clients.commands));
  }

  run(script: ScriptName, key: string, args: Argument[] = []): Promise<unknown> {
    return this.send(key, (redis) => redis[script](key, args));
  }

  /** For a command that has no key. */
  sendTo<T>(master: Master, command: (redis: Redis) => Promise<T>): Promise<T> {
    const redis = this.#clients.connectionTo(master.name);
    return this.#attempt(master, () => (redis ? command(redis) : Promise.reject(DISCONNECTED)));
  }

  async subscribe(channel: string): Promise<void> {
    await this.#attempt(this.masterOf(channel), () => this.#clients.subscriber.ssubscribe(channel));
  }

  unsubscribe(channel: string): void {
    // It fails only if the subscription is gone already.
    this.#clients.subscriber.sunsubscribe(channel).catch(ignore);
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#checking);
    this.#clients.close();
  }

  async #attempt<T>(master: Master, command: () => Promise<T>): Promise<T> {
    if (this.#isClosed) throw CLOSED;
    if (master.failure) throw master.failure;
    try {
      return await command();
    } catch (cause) {
      const error = redisError(master.name, cause);
      if (!concernsWholeServer(cause)) throw error;
      this.#replace(master, error);
      // The connection's own error says more than a command's.
      throw this.#masters.get(master.name)?.failure ?? error;
    }
  }

  #master(name: string): Master {
    const known = this.#masters.get(name);
    if (known) return known;
    const master = { name, failure: NOT_CHECKED };
    this.#masters.set(name, master);
    void this.#check(master);
    return master;
  }

  #lost(server: string, cause: Error | undefined): void {
    const master = this.masters().find(({ name }) => name === server);
    if (!master) return;
    // A connection that closes after an error has nothing to add to it.
    const known = master.failure === NOT_CHECKED || cause ? undefined : master.failure;
    this.#replace(master, known ?? redisError(server, cause ?? DISCONNECTED));
  }

  /** Does nothing if there is later news of the master already. */
  #replace(master: Master, failure?: Error): void {
    if (this.#isClosed || this.#masters.get(master.name) !== master) return;
    this.#masters.set(master.name, { name: master.name, failure });
    if (failure) {
      this.#hasFailed = true;
      if (!this.#started) this.#logFailure(failure);
    } else if (this.#hasFailed) {
      this.#log.info(`Redis at ${master.name} is available.`);
      this.#events.recovered();
    }
    const masters = this.masters();
    if (masters.every((each) => !each.failure)) {
      this.#hasFailed = false;
      this.#loggedFailures.clear();
    }
    if (masters.every((each) => each.failure !== NOT_CHECKED)) this.#started?.();
    this.#events.changed();
  }

  #checkAll(): void {
    if (this.#isClosed) return;
    const masters = this.masters();
    if (masters.some(({ failure }) => failure)) this.#clients.findMasters();
    for (const master of masters) void this.#check(master);
    this.#events.changed();
  }

  async #check(master: Master): Promise<void> {
    const redis = this.#clients.connectionTo(master.name);
    if (!redis || this.#beingChecked.has(master.name)) return;
    this.#beingChecked.add(master.name);
    try {
      if (master.failure) await this.#admit(master.name, redis);
      await (this.#options.besideServer ? redis.ping() : requireWritable(redis));
      if (master.failure) this.#replace(master);
    } catch (error) {
      this.#replace(master, redisError(master.name, error));
    } finally {
      this.#beingChecked.delete(master.name);
    }
  }

  /** Throws unless rooms may be kept on this master. */
  async #admit(name: string, redis: Redis): Promise<void> {
    const { allowLoss, besideServer } = this.#options;
    await checkServer(redis, this.#target);
    const { losses, doubts } = await findRisks(redis);
    if (losses.length > 0 && !allowLoss && !besideServer) {
      throw new RedisSetupError(
        `it ${losses.join(' It ')} To accept the risk instead, set PARLOUR_REDIS_ALLOW_LOSS=on`,
      );
    }
    if (!this.#hasFormat || this.#clients.masterOf(keys.format) === name) await this.#claimFormat();
    await this.#events.prepare(this.#clients.commands);
    for (const warning of [...losses, ...doubts].map((risk) => `Redis at ${name} ${risk}`)) {
      if (!this.#loggedWarnings.has(warning)) this.#log.warn(warning);
      this.#loggedWarnings.add(warning);
    }
  }

  /** An older release would overlook what a newer one has stored, and leave it out of backups. */
  async #claimFormat(): Promise<void> {
    const { commands } = this.#clients;
    // The key's master may be another, and still connecting. Only its own connection waits for that.
    await this.#clients.connectionTo(this.#clients.masterOf(keys.format))?.ping();
    const found = Number(await commands.get(keys.format));
    if (found < FORMAT && !this.#options.onlyToRead) await commands.set(keys.format, FORMAT);
    this.#hasFormat = found <= FORMAT;
    if (this.#hasFormat) return;
    const reason = `its rooms are from a newer Parlour (format ${found}; this one reads up to ${FORMAT})`;
    throw new RedisSetupError(`${reason} and were left untouched. Upgrade Parlour`);
  }

  #logFailure({ message }: Error): void {
    if (!this.#loggedFailures.has(message)) this.#log.error(`${message} Trying again until it works.`);
    this.#loggedFailures.add(message);
  }
}
