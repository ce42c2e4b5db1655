import { isDeepStrictEqual } from 'node:util';
import { limits } from '../../../shared/limits.ts';
import type { Master, RedisConnection } from './connection.ts';
import { ignore } from './errors.ts';
import { codeIn, keys, makeHeader, parseMessage } from './format.ts';
import { HEARTBEAT_EVERY_MS, RedisNodes, UNNOTICED_MS } from './nodes.ts';
import { mergePresence, type Presence, type Watch, type Watcher } from '../store.ts';

interface Watched {
  watcher: Watcher;
  channel: string;
  /** The master on which the subscription was made. Under any other, messages may have been missed. */
  master?: Master;
  isSubscribing: boolean;
  isAvailable: boolean;
  here: Presence[];
  /** By node, dead ones included until they are noticed. */
  elsewhere: Map<string, Presence[]>;
  /** What the watcher was last told. */
  told?: Presence[];
}

/**
 * The rooms that this node has sockets in: their subscriptions, and who is online in them on other nodes.
 *
 * A node writes a room's presence only when it changes, under its own name, and sends one heartbeat for all its rooms.
 * Entries of a node without a heartbeat do not count. So presence dies with its node, and an idle room costs nothing.
 */
export class RedisWatches {
  readonly nodes: RedisNodes;
  readonly #connection: RedisConnection;
  readonly #db: number;
  readonly #rooms = new Map<string, Watched>();
  /** Rooms with an announcement under way, and whether another must follow. A redirect could reorder two at once. */
  readonly #announcing = new Map<string, boolean>();
  #beating: NodeJS.Timeout | undefined;

  constructor(connection: RedisConnection, db: number) {
    this.nodes = new RedisNodes(connection);
    this.#connection = connection;
    this.#db = db;
  }

  /** Makes this node known to the others. */
  async join(): Promise<void> {
    this.#beating = setInterval(() => void this.#heartbeat(), HEARTBEAT_EVERY_MS);
    await this.#heartbeat();
  }

  /** After an outage. */
  rejoin(): void {
    if (!this.#beating) return;
    this.nodes.takeNewName();
    void this.#heartbeat();
  }

  async leave(): Promise<void> {
    if (!this.#beating) return;
    clearInterval(this.#beating);
    this.#beating = undefined;
    await this.nodes.leave().catch(ignore);
  }

  async watch(code: string, watcher: Watcher): Promise<Watch> {
    const channel = keys.channel(code, this.#db);
    const room: Watched = { watcher, channel, isSubscribing: false, isAvailable: true, here: [], elsewhere: new Map() };
    this.#rooms.set(code, room);
    const announce = (members: Presence[]) => {
      if (this.#rooms.get(code) !== room || isDeepStrictEqual(members, room.here)) return;
      room.here = [...members];
      this.#announce(code);
    };
    const close = () => {
      if (this.#rooms.get(code) !== room) return;
      this.#rooms.delete(code);
      if (room.here.length > 0) this.#announce(code);
      this.#connection.unsubscribe(channel);
    };
    try {
      await this.#subscribe(code, room);
    } catch (error) {
      close();
      throw error;
    }
    return { announce, close };
  }

  /** Pauses the rooms whose master is away, and catches up with those whose master is back or is another. */
  review(): void {
    for (const [code, room] of this.#rooms) {
      // Without a master, the room is still in `watch`, which reports its own failure.
      if (!room.master) continue;
      const master = this.#connection.masterOf(room.channel);
      const isBehind = master !== room.master || !room.isAvailable;
      if (master.failure) setAvailable(room, false);
      // If this fails, the next review tries again.
      else if (isBehind && !room.isSubscribing) this.#catchUp(code, room).catch(ignore);
    }
  }

  /** Whether the room's master is back after a failure, and its watcher has not been told to load it again yet. */
  isCatchingUp(code: string): boolean {
    const room = this.#rooms.get(code);
    return room?.isAvailable === false && !this.#connection.masterOf(room.channel).failure;
  }

  hear(channel: string, text: string): void {
    // Only under its present name: a commit that this node gave up in an outage can still arrive, and is news.
    if (text.startsWith(`${this.nodes.own} `)) return;
    const room = this.#rooms.get(codeIn(channel));
    if (!room) return;
    const message = parseMessage(text);
    if ('deleted' in message) return room.watcher.lagged();
    if ('change' in message) return room.watcher.changed(message.change);
    room.elsewhere.set(message.node, message.members);
    this.nodes.heardFrom(message.node);
    if (room.told !== undefined) this.#tell(room);
  }

  async #heartbeat(): Promise<void> {
    const news = await this.nodes.beat().catch(ignore);
    if (news?.hasChanged) {
      for (const room of this.#rooms.values()) if (room.told !== undefined) this.#tell(room, true);
    }
    // This node has a new name, or the others have taken it for dead and may have removed its entries.
    if (news?.wasUnknown) for (const code of this.#rooms.keys()) this.#announce(code);
  }

  async #catchUp(code: string, room: Watched): Promise<void> {
    this.#announce(code);
    await this.#subscribe(code, room);
    if (this.#rooms.get(code) !== room || this.#connection.masterOf(room.channel) !== room.master) return;
    room.watcher.lagged();
    setAvailable(room, true);
  }

  async #subscribe(code: string, room: Watched): Promise<void> {
    const key = keys.presence(code);
    const master = this.#connection.masterOf(room.channel);
    room.isSubscribing = true;
    room.told = undefined;
    room.elsewhere.clear();
    try {
      await this.#connection.subscribe(room.channel);
      const stored = await this.#connection.send(key, (redis) => redis.hgetall(key));
      for (const [node, members] of Object.entries(stored)) {
        // What was published since the subscription is at least as new.
        if (!room.elsewhere.has(node)) room.elsewhere.set(node, JSON.parse(members) as Presence[]);
      }
      const dead = await this.nodes.deadAmong(Object.keys(stored));
      if (dead.length > 0) this.#connection.send(key, (redis) => redis.hdel(key, ...dead)).catch(ignore);
    } finally {
      room.isSubscribing = false;
    }
    room.master = master;
    if (this.#rooms.get(code) === room) this.#tell(room);
  }

  /** Whoever is gone `afterHeartbeat` has not left, but was on a node that has died. */
  #tell(room: Watched, afterHeartbeat = false): void {
    const online: Presence[] = [];
    for (const [node, members] of room.elsewhere) {
      if (members.length === 0) room.elsewhere.delete(node);
      if (this.nodes.isLivePeer(node)) online.push(...members);
    }
    const members = mergePresence(online).sort((a, b) => (a.member < b.member ? -1 : 1));
    if (isDeepStrictEqual(members, room.told)) return;
    const hasLost = afterHeartbeat && room.told?.some(({ member }) => !members.some((each) => each.member === member));
    room.told = members;
    if (hasLost) room.watcher.presence(members, UNNOTICED_MS);
    else room.watcher.presence(members);
  }

  #announce(code: string): void {
    const isUnderWay = this.#announcing.has(code);
    this.#announcing.set(code, isUnderWay);
    if (isUnderWay) return;
    const members = this.#rooms.get(code)?.here ?? [];
    const message = makeHeader(this.nodes.own, { members });
    const args = [this.nodes.own, JSON.stringify(members), limits.idleRoomMs, keys.channel(code, this.#db), message];
    const next = () => {
      const isOutdated = this.#announcing.get(code);
      this.#announcing.delete(code);
      if (isOutdated) this.#announce(code);
    };
    this.#connection.run('announce', keys.presence(code), args).then(next, next);
  }
}

function setAvailable(room: Watched, isAvailable: boolean): void {
  if (room.isAvailable === isAvailable) return;
  room.isAvailable = isAvailable;
  room.watcher.available(isAvailable);
}
