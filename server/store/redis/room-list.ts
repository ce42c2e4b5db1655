import type { RedisConnection } from './connection.ts';
import { codeIn, keys } from './format.ts';
import { TOTAL } from './scripts.ts';
import { ROOMS_AT_ONCE } from '../expiry.ts';

/**
 * All rooms with their expiries and sizes. In a cluster these are in other slots than a room is, so they are written
 * apart from its commit and may lag behind it.
 */
export class RoomList {
  readonly #connection: RedisConnection;
  readonly #now: () => number;

  constructor(connection: RedisConnection, now: () => number) {
    this.#connection = connection;
    this.#now = now;
  }

  /** Leaves a room that is listed already as it is. */
  async add(code: string, expiresAt: number | string): Promise<void> {
    await this.#connection.send(keys.rooms, (redis) => redis.zadd(keys.rooms, 'NX', expiresAt, code));
  }

  async setExpiry(code: string, expiresAt: number | string): Promise<void> {
    await this.#connection.send(keys.rooms, (redis) => redis.zadd(keys.rooms, expiresAt, code));
  }

  async setSize(code: string, attachmentBytes: number): Promise<void> {
    await this.#connection.run('setSize', keys.sizes, [code, attachmentBytes]);
  }

  async remove(code: string): Promise<void> {
    await this.setSize(code, 0);
    await this.#connection.send(keys.rooms, (redis) => redis.zrem(keys.rooms, code));
  }

  count(): Promise<number> {
    return this.#connection.send(keys.rooms, (redis) => redis.zcount(keys.rooms, this.#now(), '+inf'));
  }

  async attachmentBytes(): Promise<number> {
    return Number(await this.#connection.send(keys.sizes, (redis) => redis.hget(keys.sizes, TOTAL)));
  }

  async latestExpiry(atMost: number): Promise<number | undefined> {
    const [, expiresAt] = await this.#connection.send(keys.rooms, (redis) =>
      redis.zrevrangebyscore(keys.rooms, atMost, '-inf', 'WITHSCORES', 'LIMIT', 0, 1),
    );
    return expiresAt === undefined ? undefined : Number(expiresAt);
  }

  /** The code of each room that has not expired, once. A backup relies on this, so it goes by the rooms themselves. */
  async *codes(): AsyncIterable<string> {
    const expiryOf = (key: string) => this.#connection.send(key, (redis) => redis.hget(key, 'expiresAt'));
    // A scan may give a key twice.
    const seen = new Set<string>();
    for await (const found of this.#scan()) {
      const expiries = await Promise.all(found.map(expiryOf));
      for (const [at, code] of found.map(codeIn).entries()) {
        if (!seen.has(code) && Number(expiries[at] ?? -Infinity) > this.#now()) yield code;
        seen.add(code);
      }
    }
  }

  /** Deletes a batch of the rooms that the list has as expired, and gives how many it had. Nodes may race at this. */
  async deleteExpired(): Promise<number> {
    const now = this.#now();
    const codes = await this.#connection.send(keys.rooms, (redis) =>
      redis.zrangebyscore(keys.rooms, '-inf', now, 'LIMIT', 0, ROOMS_AT_ONCE),
    );
    const expire = async (code: string) => {
      const lastsUntil = (await this.#connection.run('expireRoom', keys.room(code), [now])) as string | null;
      await (lastsUntil ? this.setExpiry(code, lastsUntil) : this.remove(code));
    };
    await Promise.all(codes.map(expire));
    return codes.length;
  }

  /** Layouts 1 and 2 let Redis delete rooms by its own date, and kept no sizes. This is done once for a database. */
  async adoptEarlierRooms(): Promise<void> {
    if (await this.#connection.send(keys.adopted, (redis) => redis.exists(keys.adopted))) return;
    const adopt = async (key: string) => {
      const [expiresAt, bytes] = (await this.#connection.run('adoptRoom', key)) as [string | null, number];
      if (expiresAt) await Promise.all([this.add(codeIn(key), expiresAt), this.setSize(codeIn(key), bytes)]);
    };
    for await (const found of this.#scan()) await Promise.all(found.map(adopt));
    await this.#connection.send(keys.adopted, (redis) => redis.set(keys.adopted, 1));
  }

  /** The keys of all rooms, a batch at a time. */
  async *#scan(): AsyncIterable<string[]> {
    for (const master of this.#connection.masters()) {
      let cursor = '0';
      do {
        const [next, found] = await this.#connection.sendTo(master, (redis) =>
          redis.scan(cursor, 'MATCH', keys.room('*'), 'COUNT', ROOMS_AT_ONCE),
        );
        yield found;
        cursor = next;
      } while (cursor !== '0');
    }
  }
}
