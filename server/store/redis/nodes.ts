import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RedisConnection } from './connection.ts';
import { ignore } from './errors.ts';
import { keys } from './format.ts';

export const HEARTBEAT_EVERY_MS = 1000;
const NODE_LIFETIME_MS = 4000;
/** The longest that a node can be dead before another notices. */
export const UNNOTICED_MS = NODE_LIFETIME_MS + HEARTBEAT_EVERY_MS;
/** How long this node waits for the others' heartbeats after its own start, and after the list was out of reach. */
const PATIENCE_MS = 2 * HEARTBEAT_EVERY_MS;
const ASK_AGAIN_MS = 100;

/** This node's heartbeat, and which others are alive. */
export class RedisNodes {
  readonly #connection: RedisConnection;
  readonly #process = randomBytes(6).toString('base64url');
  /** New after each outage, which disowns the entries that could not be removed meanwhile. */
  own = `${this.#process}.0`;
  #outages = 0;
  /** No node can beat while the master that holds the list is away, so that is no sign of their death. */
  #listLostAt = -Infinity;
  #live = new Set<string>();
  /** Nodes heard from while a heartbeat is under way, whose answer may be too early to list them. */
  readonly #heardMeanwhile = new Set<Set<string>>();
  /**
   * The list as this node first found it. Those in it count only once their score has moved: after a quick restart of
   * every node the dead are listed still, and would hide the outage.
   */
  #first: { scores: Map<string, number>; at: number } | undefined;

  constructor(connection: RedisConnection) {
    this.#connection = connection;
  }

  takeNewName(): void {
    this.own = `${this.#process}.${++this.#outages}`;
  }

  isLivePeer(node: string): boolean {
    return this.#live.has(node) && !node.startsWith(this.#process);
  }

  heardFrom(node: string): void {
    this.#first?.scores.delete(node);
    this.#live.add(node);
    for (const heard of this.#heardMeanwhile) heard.add(node);
  }

  /** Says whether the others had taken this node for dead, and whether one of them has come or gone. */
  async beat(): Promise<{ wasUnknown: boolean; hasChanged: boolean }> {
    const heard = new Set<string>();
    this.#heardMeanwhile.add(heard);
    const answer = this.#connection.run('heartbeat', keys.nodes, [this.own, NODE_LIFETIME_MS]);
    answer.catch(() => (this.#listLostAt = performance.now()));
    const [added, list] = (await answer.finally(() => this.#heardMeanwhile.delete(heard))) as [number, string[]];
    const scores = list.flatMap((node, at) => (at % 2 === 0 ? [[node, Number(list[at + 1])] as const] : []));
    this.#first ??= { scores: new Map(scores.filter(([node]) => node !== this.own)), at: performance.now() };

    const before = this.#live;
    const listed = scores.flatMap(([node, score]) => (this.#isSilent(node, score) ? [] : node));
    this.#live = new Set([...listed, ...heard, ...(this.#isListStale() ? before : [])]);
    const hasChanged = before.size !== this.#live.size || [...before].some((node) => !this.#live.has(node));
    return { wasUnknown: added === 1, hasChanged };
  }

  /** Finds out about those that are not known to be alive, which may have only just started. Gives the dead. */
  async deadAmong(nodes: string[]): Promise<string[]> {
    for (; ; await sleep(ASK_AGAIN_MS)) {
      const strangers = nodes.filter((node) => !this.#live.has(node));
      if (strangers.length === 0 || this.#connection.masterOf(keys.nodes).failure) return [];
      // The room may be on a master that works, and must not fail with the list's.
      const scores = await this.#connection
        .send(keys.nodes, (redis) => redis.zmscore(keys.nodes, ...strangers))
        .catch(ignore);
      if (!scores) return [];
      const dead: string[] = [];
      let isInDoubt = false;
      for (const [at, node] of strangers.entries()) {
        if (scores[at] === null) dead.push(node);
        else if (this.#isSilent(node, Number(scores[at]))) isInDoubt = true;
        else this.heardFrom(node);
      }
      if (!isInDoubt || performance.now() > (this.#first?.at ?? 0) + PATIENCE_MS) return dead;
    }
  }

  async leave(): Promise<void> {
    await this.#connection.send(keys.nodes, (redis) => redis.zrem(keys.nodes, this.own));
  }

  #isListStale(): boolean {
    return performance.now() < this.#listLostAt + HEARTBEAT_EVERY_MS + PATIENCE_MS;
  }

  #isSilent(node: string, score: number): boolean {
    return this.#first?.scores.get(node) === score;
  }
}
