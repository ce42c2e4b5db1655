import { parseRedisTarget, type RedisLayout, type RedisTarget } from './address.ts';
import { RedisConnection, type ConnectionOptions, type Log } from './connection.ts';
import { ignore } from './errors.ts';
import { ATTACHMENT, DELETED, keys, makeCommitArguments, parseRoom, textsIn } from './format.ts';
import { HEARTBEAT_EVERY_MS } from './nodes.ts';
import { RoomList } from './room-list.ts';
import type { Committed } from './scripts.ts';
import { memoryOf } from './settings.ts';
import { SharedClock, type SettableClock } from './shared-clock.ts';
import { RedisWatches } from './watches.ts';
import { startSweeping } from '../expiry.ts';
import { spareOf } from '../space.ts';
import type { ListedRoom, RoomUpdate, Store, StoredRoom, Texts, Watch, Watcher } from '../store.ts';

interface RedisOptions extends RedisLayout, ConnectionOptions {
  now?: () => number;
  /** A server's own, which is set to agree with the other nodes'. */
  clock?: SettableClock | undefined;
}

/** Rooms in Redis or Valkey, for any number of nodes. */
class RedisStore implements Store {
  readonly shared = true;
  readonly #connection: RedisConnection;
  readonly #watches: RedisWatches;
  readonly #list: RoomList;
  readonly #db: number;
  readonly #now: () => number;
  readonly #writes = new Set<Promise<unknown>>();
  readonly #clock: SharedClock | undefined;
  #keepingInStep: NodeJS.Timeout | undefined;
  #stopSweeping: (() => void) | undefined;

  constructor(target: RedisTarget, log: Log, options: RedisOptions) {
    this.#clock = options.clock && new SharedClock(options.clock);
    this.#connection = new RedisConnection(target, log, options, {
      prepare: async (redis) => this.#clock?.join(redis),
      message: (channel, text) => this.#watches.hear(channel, text),
      recovered: () => this.#watches.rejoin(),
      changed: () => this.#watches.review(),
    });
    this.#watches = new RedisWatches(this.#connection, target.db);
    this.#db = target.db;
    this.#now = options.now ?? Date.now;
    this.#list = new RoomList(this.#connection, this.#now);
  }

  async start({ besideServer }: RedisOptions): Promise<void> {
    await this.#connection.start();
    if (besideServer) return;
    await this.#watches.join();
    this.#keepingInStep = setInterval(() => this.#keepClockInStep(), HEARTBEAT_EVERY_MS);
    // If Redis is away, the first sweep after it is back does this.
    await this.#list.adoptEarlierRooms().catch(ignore);
    this.#stopSweeping = startSweeping(() => this.#list.adoptEarlierRooms().then(() => this.#list.deleteExpired()));
  }

  async load(code: string): Promise<StoredRoom | undefined> {
    const fields = (await this.#connection.run('loadRoom', keys.room(code))) as [string, string][];
    return parseRoom(Object.fromEntries(fields), this.#now());
  }

  async loadWithAttachmentIds(code: string): Promise<ListedRoom | undefined> {
    const fields = (await this.#connection.run('loadRoom', keys.room(code), ['ids'])) as [string, string][];
    const hash = Object.fromEntries(fields);
    const room = parseRoom(hash, this.#now());
    return room && { ...room, attachmentIds: Object.keys(textsIn(hash, ATTACHMENT)) };
  }

  async attachment(code: string, id: string): Promise<string | undefined> {
    const key = keys.room(code);
    const [expiresAt, text] = await this.#connection.send(key, (redis) =>
      redis.hmget(key, 'expiresAt', ATTACHMENT + id),
    );
    return text && Number(expiresAt) > this.#now() ? text : undefined;
  }

  attachmentBytes(): Promise<number> {
    return this.#list.attachmentBytes();
  }

  async spareBytes(code: string): Promise<number> {
    return spareOf(await this.#connection.sendTo(this.#connection.masterOf(keys.room(code)), memoryOf));
  }

  commit(code: string, expectedSeq: number, change: RoomUpdate): Promise<boolean> {
    return this.#finishBeforeClosing(this.#commit(code, expectedSeq, change));
  }

  async delete(code: string): Promise<boolean> {
    const args = [keys.channel(code, this.#db), DELETED];
    const expiresAt = await this.#connection.run('deleteRoom', keys.room(code), args);
    await this.#list.remove(code);
    return expiresAt !== null && Number(expiresAt) > this.#now();
  }

  async watch(code: string, watcher: Watcher): Promise<Watch> {
    return this.#watches.watch(code, watcher);
  }

  count(): Promise<number> {
    return this.#list.count();
  }

  codes(): AsyncIterable<string> {
    return this.#list.codes();
  }

  latestExpiry(atMost: number): Promise<number | undefined> {
    return this.#list.latestExpiry(atMost);
  }

  async value(name: string, create: () => string): Promise<string> {
    for (;;) {
      const found = await this.#connection.send(keys.values, (redis) => redis.hget(keys.values, name));
      if (found !== null) return found;
      const text = create();
      await this.#connection.send(keys.values, (redis) => redis.hsetnx(keys.values, name, text));
    }
  }

  async values(): Promise<Texts> {
    return this.#connection.send(keys.values, (redis) => redis.hgetall(keys.values));
  }

  async replaceValue(name: string, text: string): Promise<void> {
    await this.#connection.send(keys.values, (redis) => redis.hset(keys.values, name, text));
  }

  async deleteValue(name: string, text: string): Promise<boolean> {
    return (await this.#connection.run('deleteValue', keys.values, [name, text])) === 1;
  }

  ready(): Promise<boolean> {
    return Promise.resolve(this.#connection.isAvailable);
  }

  async close(): Promise<void> {
    this.#stopSweeping?.();
    clearInterval(this.#keepingInStep);
    while (this.#writes.size > 0) await Promise.allSettled([...this.#writes]);
    await this.#watches.leave();
    this.#connection.close();
  }

  async #commit(code: string, expectedSeq: number, change: RoomUpdate): Promise<boolean> {
    // A replica may have lost the commit that this one builds on, and another node may have used its number since.
    if (this.#watches.isCatchingUp(code)) throw new Error('Redis is back, and this room has to be loaded again.');
    // First, because a room that is not in the list would never be deleted.
    if (expectedSeq === 0) await this.#list.add(code, change.expiresAt);
    const channel = keys.channel(code, this.#db);
    const args = makeCommitArguments(this.#watches.nodes.own, channel, expectedSeq, change, this.#now());
    const committed = (await this.#connection.run('commitRoom', keys.room(code), args)) as Committed | null;
    if (!committed) return false;
    // The list may be on a master that is away, so the commit does not wait for it. Later updates put it right.
    const [hasNewExpiry, bytes] = committed;
    if (hasNewExpiry) this.#finishBeforeClosing(this.#list.setExpiry(code, change.expiresAt)).catch(ignore);
    if (bytes !== undefined) this.#finishBeforeClosing(this.#list.setSize(code, bytes)).catch(ignore);
    return true;
  }

  #keepClockInStep(): void {
    const clock = this.#clock;
    if (clock) this.#connection.send(keys.clock, (redis) => clock.keepInStep(redis)).catch(ignore);
  }

  #finishBeforeClosing<T>(write: Promise<T>): Promise<T> {
    const tracked = write.finally(() => this.#writes.delete(tracked));
    this.#writes.add(tracked);
    return tracked;
  }
}

/** Rejects if the set-up is wrong. If Redis is merely away, the store starts unavailable and keeps trying. */
export async function openRedisStore(url: string, log: Log, options: RedisOptions = {}): Promise<Store> {
  const store = new RedisStore(parseRedisTarget(url, options), log, options);
  try {
    await store.start(options);
  } catch (error) {
    await store.close();
    throw error;
  }
  return store;
}
