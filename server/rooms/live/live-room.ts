import { Refusal } from '../../../shared/protocol/errors.ts';
import { limits } from '../../../shared/limits.ts';
import { because } from '../../../shared/text/refuse.ts';
import type { StoredRoom, Watch } from '../../store/store.ts';
import { expiryOf } from '../intents/after-change.ts';
import type { Change, RoomState } from '../model/state.ts';
import { countSoFar } from '../model/tables.ts';
import { hasTimers, pauseTimers, restartTimers, resumeTimers } from '../model/timers.ts';
import { RETRY_MS, type Dependencies } from './dependencies.ts';
import { Notifier } from './notifier.ts';
import { Scheduler } from './scheduler.ts';
import { noSuchRoom } from './store-failure.ts';
import { StoredCopy } from './stored-copy.ts';
import { Subscribers, type Client } from './subscribers.ts';
import { UnattendedBots } from './unattended-bots.ts';

const unchanged: Change = (room) => room;
const ignore = () => undefined;
const lastChatOf = ({ chat }: RoomState) => chat.at(-1)?.n ?? 0;

/** Whether `room` cannot have followed from `before`, as after a restore. */
function wentBack(room: RoomState, before: RoomState): boolean {
  if (room.seq <= before.seq || lastChatOf(room) < lastChatOf(before)) return true;
  // Only a room that was loaded whole has a new `counted` that no commit made.
  return room.counted !== before.counted && countSoFar(room).events < countSoFar(before).events;
}

interface Node {
  /** When this node began to serve. */
  startedAt: number;
  onIdle(): void;
  /** A push service has dropped a subscription. The room may have left memory by then. */
  onGone(endpoint: string): void;
}

/** One room while this node has a use for it: its queue, a copy of what is stored, and its connected clients. */
export class LiveRoom {
  readonly subscribers: Subscribers;
  private readonly scheduler: Scheduler;
  private readonly unattended: UnattendedBots;
  private readonly notifier: Notifier;
  private readonly stored: StoredCopy;
  private watch: Watch | undefined;
  private queued = 0;
  private tail: Promise<unknown> | undefined;
  private cancelRefresh: (() => void) | undefined;
  /** There has been an outage since the open turns began, so they have to begin again. */
  private interrupted = false;
  private wasAttached = false;
  private readonly code: string;
  private readonly dependencies: Dependencies;
  private readonly node: Node;

  constructor(code: string, dependencies: Dependencies, node: Node) {
    this.code = code;
    this.dependencies = dependencies;
    this.node = node;
    this.subscribers = new Subscribers(dependencies.clock);
    const { awaySince, isOnline } = this.subscribers;
    this.scheduler = new Scheduler({ awaySince, change: (change) => this.change(change) }, dependencies);
    this.unattended = new UnattendedBots(dependencies.clock, () => this.retireIfIdle());
    this.notifier = new Notifier(
      {
        attentionOf: (member) => this.subscribers.attentionOf(member),
        gone: (endpoint) => node.onGone(endpoint),
        released: () => this.retireIfIdle(),
      },
      dependencies,
    );
    this.stored = new StoredCopy(code, dependencies, {
      isOnline,
      adopted: (room, before) => this.show(room, before),
      committed: (room, before) => this.notifier.committed(room, before),
      vanished: (why) => this.subscribers.dismiss({ code: 'not-found', ...why }),
      unreadable: () => this.subscribers.dismiss(),
      failed: () => this.recoverSoon(),
    });
  }

  /** The room as this node last knew it. */
  get copy(): RoomState | undefined {
    return this.stored.room;
  }

  /** The one way that a room changes. Resolves with the room once it is stored and its clients have been told. */
  change(change: Change): Promise<RoomState> {
    return this.admitToQueue(() =>
      this.subscribers.size > 0 ? this.commitInPlay(change) : this.stored.commit(change),
    );
  }

  /** The room as it is stored now. */
  read(): Promise<RoomState> {
    return this.admitToQueue(() =>
      this.dependencies.store.shared ? this.stored.load() : this.stored.commit(unchanged),
    );
  }

  /** `identify` names the client's member, or refuses. */
  attach(client: Client, identify: (room: RoomState) => string): Promise<string> {
    return this.admitToQueue(async () => {
      if (!this.watch) await this.startWatching();
      const found = await this.stored.commit((room) => (identify(room), room));
      this.interrupted ||= !this.wasAttached && this.followsOutage(found);
      this.wasAttached = true;
      // Coming back counts as use. A full disk must not keep anyone from seeing the game, so this may fail.
      await this.commitInPlay((room, { now }) =>
        room.entered && expiryOf(room, now) === room.expiresAt ? room : { ...room, entered: true },
      ).catch(ignore);
      const room = this.copy ?? noSuchRoom();
      const member = identify(room);
      // The oldest is the likeliest to be dead already, and the newest has someone waiting at it.
      const crowd = this.subscribers.clientsOf(member).slice(0, 1 - limits.socketsPerMember);
      this.subscribers.add(client, member, room);
      this.unattended.renew();
      this.subscribers.dismiss({ code: 'rate-limited', ...because('too-many-tabs') }, crowd);
      this.presenceChanged();
      return member;
    });
  }

  detach(client: Client): void {
    const room = this.copy;
    if (room) this.subscribers.remove(client, room);
    if (room && hasTimers(room) && this.subscribers.isDeserted) return this.pause();
    this.presenceChanged();
    this.retireIfIdle();
  }

  presenceChanged(): void {
    this.watch?.announce(this.subscribers.here());
    this.review();
  }

  /** The store has gone away or come back. */
  setAvailable(available: boolean): void {
    this.subscribers.broadcast(['status', { available }]);
    if (!this.copy || !hasTimers(this.copy)) return;
    this.interrupted = true;
    if (available) this.refresh();
  }

  async close(): Promise<void> {
    this.subscribers.dismiss();
    this.unattended.stop();
    this.scheduler.review(undefined);
    await this.tail;
    this.notifier.review(undefined);
    this.retireIfIdle();
  }

  private admitToQueue<Value>(task: () => Promise<Value>): Promise<Value> {
    if (this.queued < limits.queuedPerRoom) return this.enqueue(task);
    return Promise.reject(new Refusal('rate-limited', because('room-busy')));
  }

  private enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = this.queued++ === 0 || !this.tail ? task() : this.tail.then(task);
    this.tail = result.then(this.dequeue, this.dequeue);
    return result;
  }

  private readonly dequeue = () => {
    this.queued--;
    this.retireIfIdle();
  };

  /** Somebody is here, so the timers run. They are put right first, or a change could be charged for lost time. */
  private async commitInPlay(change: Change): Promise<RoomState> {
    const { interrupted } = this;
    const putRight = interrupted ? restartTimers : resumeTimers;
    const room = await this.stored.commit((before, world) => change(putRight(before, world.now), world));
    if (interrupted) this.interrupted = false;
    return room;
  }

  /** Timers that run with nobody online were left by a server that died. A lone server that stopped was away too. */
  private followsOutage({ pausedAt }: RoomState): boolean {
    if (pausedAt === undefined) return this.subscribers.isDeserted;
    return pausedAt < this.node.startedAt && !this.dependencies.store.shared;
  }

  /** Other nodes hear that the room is empty only afterwards, or they would take its running timers for an outage. */
  private pause(): void {
    this.review();
    void this.enqueue(async () => {
      await this.stored
        .commit((room, { now }) => {
          if (!this.subscribers.isDeserted) return room;
          return pauseTimers(this.interrupted ? restartTimers(room, now) : room, now);
        })
        .catch(ignore);
      this.presenceChanged();
    });
  }

  private show(room: RoomState, before: RoomState | undefined): void {
    // Clients believe a lower number only on a new connection.
    if (before && wentBack(room, before)) this.subscribers.dismiss();
    if (before) this.subscribers.show(room, before);
    this.review();
  }

  /** Catches up with the store, and keeps trying while there is anyone to tell. */
  private refresh(): void {
    this.stored.doubted = true;
    this.enqueue(() =>
      this.subscribers.size > 0 ? this.commitInPlay(unchanged) : this.stored.commit(unchanged),
    ).catch(ignore);
  }

  private recoverSoon(): void {
    this.interrupted = true;
    this.cancelRefresh?.();
    this.cancelRefresh = this.dependencies.clock.after(RETRY_MS, () => this.refresh());
  }

  private async startWatching(): Promise<void> {
    const { store } = this.dependencies;
    const watcher = {
      changed: (change: StoredRoom) => void this.enqueue(() => this.stored.hear(change)).catch(() => this.refresh()),
      presence: (members: string[]) => {
        this.subscribers.setElsewhere(members, this.copy);
        this.review();
      },
      lagged: () => this.refresh(),
    };
    this.watch = await store.watch(this.code, watcher).catch(this.stored.failed);
    this.stored.doubted ||= store.shared;
  }

  private review(): void {
    const isAttended = this.subscribers.size > 0;
    this.scheduler.review(isAttended || this.unattended.playOn(this.copy) ? this.copy : undefined, !isAttended);
    this.notifier.review(this.copy);
  }

  private retireIfIdle(): void {
    if (this.queued > 0 || this.subscribers.size > 0) return;
    if (this.notifier.isHolding || this.unattended.playOn(this.copy)) return;
    this.unattended.stop();
    this.scheduler.review(undefined);
    this.cancelRefresh?.();
    this.watch?.close();
    this.watch = this.stored.room = undefined;
    this.node.onIdle();
  }
}
