import { limits } from '../../../shared/limits.ts';
import { because } from '../../../shared/text/refuse.ts';
import { GameFault } from '../../engine/game.ts';
import { comeBack, noteWhoIsHere } from '../intents/absence.ts';
import { expiryOf } from '../intents/after-change.ts';
import type { Connections } from '../intents/timeouts.ts';
import { announceFault, lastChatNumber } from '../model/chat.ts';
import type { Change, RoomState, World } from '../model/state.ts';
import { countSoFar } from '../model/tables.ts';
import { pauseTimers } from '../model/outages.ts';
import { hasTimers } from '../model/timers.ts';
import type { Dependencies } from './dependencies.ts';
import { Delays } from './delays.ts';
import { Notifier } from './notifier.ts';
import { Outages } from './outages.ts';
import { RoomQueue } from './room-queue.ts';
import { Scheduler } from './scheduler.ts';
import { noSuchRoom } from './store-failure.ts';
import { StoreLink } from './store-link.ts';
import { StoredCopy, type ChangeResult } from './stored-copy.ts';
import { Subscribers, type Client } from './subscribers.ts';
import { UnattendedBots } from './unattended-bots.ts';

const unchanged: Change = (room) => room;
const countAsUse = (room: RoomState, { now }: World) =>
  room.entered && expiryOf(room, now) === room.expiresAt ? room : { ...room, entered: true };
const ignore = () => undefined;

/** Whether `room` cannot have followed from `before`, as after a restore. */
function wentBack(room: RoomState, before: RoomState): boolean {
  if (room.seq <= before.seq || lastChatNumber(room) < lastChatNumber(before)) return true;
  // Only a room that was loaded whole has a new `counted` that no commit made.
  return room.counted !== before.counted && countSoFar(room).events < countSoFar(before).events;
}

interface Node {
  /** Clients go because this node is stopping, and not by their own choice. */
  isStopping(): boolean;
  /** When this node began to serve, or its store last failed. */
  lastOutageAt(): number;
  onStoreFailure(): void;
  onIdle(): void;
}

/** One room for as long as this node has a use for it. It joins the queue, the stored copy and the clients. */
export class LiveRoom {
  readonly subscribers: Subscribers;
  readonly delays: Delays;
  readonly storeLink: StoreLink;
  private readonly scheduler: Scheduler;
  private readonly unattended: UnattendedBots;
  private readonly notifier: Notifier;
  private readonly stored: StoredCopy;
  private readonly outages: Outages;
  private readonly queue: RoomQueue;
  private readonly code: string;
  private readonly dependencies: Dependencies;
  private readonly node: Node;

  constructor(code: string, dependencies: Dependencies, node: Node) {
    this.code = code;
    this.dependencies = dependencies;
    this.node = node;
    this.subscribers = new Subscribers(dependencies.clock);
    const { awaySince, isOnline } = this.subscribers;
    const now = () => dependencies.clock.now();
    this.delays = new Delays(this.subscribers, now);
    const connections: Connections = {
      now,
      isOnline,
      awaySince: (member) => Math.max(awaySince(member), this.outages.excusedUntil),
      delayAt: (room, table, number) => this.delays.ofTable(room, table, number),
    };
    this.scheduler = new Scheduler(
      { connections, change: (change) => this.change(change), reportFault: (fault) => this.reportFault(fault) },
      dependencies,
    );
    this.unattended = new UnattendedBots(dependencies.clock, () => this.retireIfIdle());
    this.notifier = new Notifier(
      {
        attentionOf: (member) => this.subscribers.attentionOf(member),
        released: () => this.retireIfIdle(),
      },
      dependencies,
    );
    this.stored = new StoredCopy(code, dependencies, {
      isOnline,
      adopted: (room, before) => this.show(room, before),
      committed: (room, before) => this.notifier.committed(room, before),
      vanished: (why) => this.subscribers.dismiss({ code: 'not-found', ...why }),
      unreadable: (error) => this.turnAway(error),
      failed: () => {
        node.onStoreFailure();
        this.storeLink.recoverSoon();
      },
    });
    this.outages = new Outages(this.stored, dependencies.clock);
    this.queue = new RoomQueue(
      (changes) => this.commitAll(changes),
      () => this.retireIfIdle(),
    );
    this.storeLink = new StoreLink(code, dependencies, {
      stored: this.stored,
      queue: this.queue,
      subscribers: this.subscribers,
      outages: this.outages,
      commitAll: (changes) => this.commitAll(changes),
      noteWhoIsHere: () => void this.noteWhoIsHere(),
      review: () => this.review(),
    });
  }

  /** The room as this node last knew it. */
  get copy(): RoomState | undefined {
    return this.stored.room;
  }

  /** The one way that a room changes. Resolves with the room once it is stored and its clients have been told. */
  change(change: Change): Promise<RoomState> {
    return this.queue.admitChange(change);
  }

  /** Logs a plug-in's mistake, and tells the room. */
  reportFault(fault: GameFault): void {
    this.dependencies.log.error({ room: this.code, game: this.copy?.game.id, err: fault }, 'A game has a fault');
    this.change((room) => announceFault(room, fault.method)).catch(ignore);
  }

  /** The room as it is stored now. */
  read(): Promise<RoomState> {
    return this.queue.admit(() =>
      this.dependencies.store.shared ? this.stored.load() : this.stored.commit(unchanged),
    );
  }

  /** `identify` names the client's member, or refuses. */
  attach(client: Client, identify: (room: RoomState) => string): Promise<string> {
    return this.queue.admit(async () => {
      await this.storeLink.open();
      const found = await this.stored.commit((room, world) => comeBack(room, identify(room), world));
      this.outages.clientCame(found, this.subscribers.isDeserted, this.node.lastOutageAt());
      const coming = identify(found);
      const isOnline = (id: string) => id === coming || this.subscribers.isOnline(id);
      const arrive: Change = (room, world) => noteWhoIsHere(countAsUse(room, world), world, coming);
      // A full disk must not keep anyone from seeing the game, so this may fail.
      await this.outages.commitInPlay([arrive], isOnline).catch(ignore);
      const room = this.copy ?? noSuchRoom();
      const member = identify(room);
      // The oldest is the likeliest to be dead already, and the newest has someone waiting at it.
      const crowd = this.subscribers.clientsOf(member).slice(0, 1 - limits.socketsPerMember);
      this.subscribers.add(client, member, room);
      this.unattended.renew();
      this.subscribers.dismiss({ code: 'rate-limited', ...because('too-many-tabs') }, crowd);
      if (!this.storeLink.isAvailable) client.send(['status', { available: false }]);
      this.presenceChanged();
      return member;
    });
  }

  /** Stores who is here and has the absent make way, if that changes anything. Never rejects. */
  async noteWhoIsHere(also?: string): Promise<void> {
    const { copy } = this;
    const calendar = { date: this.dependencies.clock.date(), isOnline: this.subscribers.isOnline };
    if (!copy || noteWhoIsHere(copy, calendar, also) === copy) return;
    await this.change((room, world) => noteWhoIsHere(room, world, also)).catch(ignore);
  }

  detach(client: Client): void {
    const room = this.copy;
    if (this.node.isStopping()) return this.cutOff();
    const member = this.subscribers.memberAt(client);
    if (member !== undefined) void this.noteWhoIsHere(member);
    if (room) this.subscribers.remove(client, room);
    if (room && hasTimers(room) && this.subscribers.isDeserted) return this.pause();
    this.presenceChanged();
    this.retireIfIdle();
  }

  presenceChanged(): void {
    this.storeLink.announce();
    this.review();
  }

  async close(): Promise<void> {
    this.cutOff();
    await this.queue.drained();
    this.notifier.review(undefined);
    this.retireIfIdle();
  }

  private commitAll(changes: Change[]): Promise<ChangeResult[]> {
    return this.subscribers.size > 0 ? this.outages.commitInPlay(changes) : this.stored.commitAll(changes);
  }

  /** The clients come back, perhaps to a node that can open the room. */
  private turnAway(error: unknown): void {
    const err = error instanceof Error && error.cause;
    if (err instanceof GameFault) this.dependencies.log.error({ room: this.code, err }, 'A game cannot read its match');
    this.subscribers.dismiss();
  }

  /** Other nodes hear that the room is empty only afterwards, or they would take its running timers for an outage. */
  private pause(): void {
    this.review();
    void this.queue.add(async () => {
      const pause: Change = (room, { now }) => (this.subscribers.isDeserted ? pauseTimers(room, now) : room);
      await this.outages.commitInPlay([pause]).catch(ignore);
      this.presenceChanged();
    });
  }

  /** The node is stopping, which is an outage for its clients. The timers keep what they have left now. */
  private cutOff(): void {
    const { subscribers, outages, copy } = this;
    const stopsTimers = subscribers.size > 0 && copy && hasTimers(copy);
    subscribers.dismiss();
    this.unattended.stop();
    // Other nodes hear first, or they would start the timers again for people who have gone.
    this.presenceChanged();
    if (!stopsTimers) return;
    outages.notice();
    this.queue.add(() => outages.commitInPlay([], subscribers.isElsewhere)).catch(ignore);
  }

  private show(room: RoomState, before: RoomState | undefined): void {
    // Clients believe a lower number only on a new connection.
    if (before && wentBack(room, before)) this.subscribers.dismiss();
    if (before) {
      this.delays.shown(room, before);
      this.subscribers.show(room, before);
    }
    this.review();
  }

  private review(): void {
    const isAttended = this.subscribers.size > 0;
    this.scheduler.review(isAttended || this.unattended.playOn(this.copy) ? this.copy : undefined, !isAttended);
    this.notifier.review(this.copy);
  }

  private retireIfIdle(): void {
    if (!this.queue.isEmpty || this.subscribers.size > 0) return;
    if (this.notifier.isHolding || this.unattended.playOn(this.copy)) return;
    this.unattended.stop();
    this.scheduler.review(undefined);
    this.storeLink.close();
    this.stored.room = undefined;
    this.node.onIdle();
  }
}
