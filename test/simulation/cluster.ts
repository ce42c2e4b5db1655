import { assets } from '../../server/assets.ts';
import { openRoom } from '../../server/rooms/encoding/open-room.ts';
import { readRoom } from '../../server/rooms/encoding/parts.ts';
import { RoomService } from '../../server/rooms/service.ts';
import type { RoomState } from '../../server/rooms/model/state.ts';
import type { Dependencies } from '../../server/rooms/live/dependencies.ts';
import { createMemoryStore } from '../../server/store/memory.ts';
import type { Presence, Store, Watcher } from '../../server/store/store.ts';
import { Refusal } from '../../shared/protocol/errors.ts';
import { games } from '../support/games.ts';
import { statesBetween } from './decided.ts';
import { PushLog } from './pushes.ts';
import { TimeChecks } from './time-checks.ts';
import type { World } from './world.ts';

export interface Node {
  service: RoomService;
  alive: boolean;
}

interface Subscription {
  node: Node;
  code: string;
  watcher: Watcher;
  members: Presence[];
}

/** How long a node is dead before the others notice. */
const UNNOTICED_MS = 3000;

const never = new Promise<never>(() => {});

/** Real room services on a store that is slow, fails before and after it writes, and loses what it publishes. */
export class Cluster {
  /** By code, every state that was stored, in order. */
  readonly history = new Map<string, RoomState[]>();
  readonly nodes: Node[];
  readonly pushes: PushLog;
  private readonly time: TimeChecks;
  private readonly world: World;
  readonly memory: Store;
  private readonly shared: boolean;
  private subscriptions: Subscription[] = [];

  constructor(world: World, size: number) {
    this.world = world;
    this.memory = createMemoryStore(world.clock);
    this.pushes = new PushLog(world);
    this.time = new TimeChecks(world);
    this.shared = size > 1;
    this.nodes = Array.from({ length: size }, () => this.startNode());
  }

  /** The node stops dead and another takes its place. A commit on its way to a shared store may still land. */
  crash(place: number): void {
    const node = this.nodes[place];
    node.alive = false;
    this.nodes[place] = this.startNode();
    const lost = this.subscriptions.filter((each) => each.node === node && each.members.length > 0);
    for (const { member } of lost.flatMap(({ members }) => members)) this.time.cutOff(member);
    for (const { node, members } of this.subscriptions) if (node.alive) this.noteConnected(members);
    this.world.clock.after(UNNOTICED_MS, () => {
      this.subscriptions = this.subscriptions.filter((each) => each.node !== node);
      this.tellPresence(lost.map(({ code }) => code));
    });
  }

  private startNode(): Node {
    const { world } = this;
    const node = { alive: true } as Node;
    const dependencies: Dependencies = {
      games,
      store: this.storeFor(node),
      clock: {
        now: world.clock.now,
        date: world.clock.date,
        after: (ms, action) => world.clock.after(ms, () => node.alive && action()),
      },
      pushes: this.pushes.for(node),
      dice: world.dice,
      botDelayMs: 200,
      searches: {
        async choose(game, task) {
          await world.wait(500);
          if (world.strikes('failed search', 20)) throw new Refusal('unavailable', 'The thread died.');
          return node.alive ? game.runner.chooseMove(task, { assets, entropy: world.dice(2 ** 32) }) : never;
        },
        analyse: () => never,
      },
      log: { debug() {}, warn() {}, error: ({ err }) => world.violations.push(String((err as Error).stack)) },
    };
    return Object.assign(node, { service: new RoomService(dependencies) });
  }

  private storeFor(node: Node): Store {
    const { world, memory, shared } = this;
    async function remotely<Value>(name: string, operation: () => Promise<Value>): Promise<Value> {
      await world.wait(20);
      if (!node.alive && !shared) return never;
      if (world.strikes(`failed ${name}`, 25)) throw new Error('The store is away.');
      const value = await operation();
      await world.wait(20);
      if (!node.alive) return never;
      if (world.strikes(`unanswered ${name}`, 25)) throw new Error('The connection to the store was lost.');
      return value;
    }
    const store: Store = {
      ...memory,
      shared,
      load: (code) => remotely('load', () => memory.load(code)),
      attachment: (code, id) => remotely('read', () => memory.attachment(code, id)),
      commit: (code, expectedSeq, change) => {
        const between = statesBetween(store, code, expectedSeq, change.seq);
        return remotely('commit', () => this.commit(node, between, code, expectedSeq, change));
      },
      watch: async (code, watcher) => {
        await remotely('watch', async () => {});
        const subscription: Subscription = { node, code, watcher, members: [] };
        this.subscriptions.push(subscription);
        this.tellPresence();
        return {
          announce: (members) => {
            subscription.members = members;
            if (node.alive) this.noteConnected(members);
            world.clock.after(5, () => this.tellPresence());
          },
          close: () => this.unsubscribe((other) => other === subscription),
        };
      },
    };
    return store;
  }

  private async commit(
    node: Node,
    between: RoomState[],
    ...[code, expectedSeq, change]: Parameters<Store['commit']>
  ): Promise<boolean> {
    const { world, memory } = this;
    if (!(await memory.commit(code, expectedSeq, change))) return false;
    const states = this.history.get(code) ?? [];
    this.history.set(code, states);
    for (const state of [...between, await openRoom(readRoom(code, (await memory.load(code))!), games)]) {
      if (states.push(state) === 1) continue;
      for (const log of [this.pushes, this.time]) log.noteCommit(state, states.at(-2)!);
    }
    for (const other of this.subscriptions.filter((each) => each.code === code && each.node !== node)) {
      const isLost = world.strikes('lost publication', 15);
      void world.wait(isLost ? 2000 : 60).then(() => {
        if (!other.node.alive || !this.subscriptions.includes(other)) return;
        if (isLost) other.watcher.lagged();
        else other.watcher.changed(change);
      });
    }
    return true;
  }

  private unsubscribe(which: (subscription: Subscription) => boolean): void {
    this.subscriptions = this.subscriptions.filter((subscription) => !which(subscription));
    this.world.clock.after(5, () => this.tellPresence());
  }

  private noteConnected(members: Presence[]): void {
    for (const { member } of members) this.time.connected(member);
  }

  /** `lostIn` are the rooms that had members on a node that has just been found dead. */
  private tellPresence(lostIn: string[] = []): void {
    for (const { node, code, watcher } of this.shared ? this.subscriptions : []) {
      const others = this.subscriptions.filter((other) => other.code === code && other.node !== node);
      const lostForMs = lostIn.includes(code) ? UNNOTICED_MS : undefined;
      if (node.alive)
        watcher.presence(
          others.flatMap(({ members }) => members),
          lostForMs,
        );
    }
  }
}
