import type { Problem } from '../../../shared/protocol/errors.ts';
import type { MemberView, Message } from '../../../shared/protocol/messages.ts';
import { because } from '../../../shared/text/refuse.ts';
import { mergePresence, type Presence } from '../../store/store.ts';
import { lastChatNumber } from '../model/chat.ts';
import { findMember } from '../model/members.ts';
import { findPastMember } from '../model/past.ts';
import { chatFor, mayRead } from '../model/private-chat.ts';
import type { PrivateMessage, RoomState } from '../model/state.ts';
import { whoIsConcerned } from '../view/concern.ts';
import { standpointOf, viewRoom, type Standpoint } from '../view/member-view.ts';
import { keyedView, patchBetween } from '../view/patches.ts';
import type { Clock } from './dependencies.ts';

export interface Client {
  /** It is sent its view once, and then only what has changed. */
  patches?: boolean;
  /** It is a page that is out of view. After changing this, call the attendance's `visibilityChanged`. */
  hidden?: boolean;
  /** Its round trip, as the server has measured it. */
  readonly lagMs?: number;
  /** Messages are plain values, and are never changed afterwards. */
  send(message: Message): void;
  /** Ends the connection. Unless that is `forGood`, the client connects again. */
  close(forGood: boolean): void;
}

export type Attention = 'looking' | 'hidden' | 'offline';

interface Subscriber {
  client: Client;
  member: string;
  /** What it was last sent, and how many views it has been sent. */
  shown?: MemberView;
  version: number;
  standpoint: Standpoint;
}

/** One standpoint's view, with the patches that lead to it from earlier ones. */
interface Update {
  view: MemberView;
  patches: Map<MemberView, object | undefined>;
}

/** The generic screen draws a plug-in's view in the order of its keys, so for one the patches keep that order. */
function sendUpdate(subscriber: Subscriber, { view, patches }: Update, keepsOrder: boolean): void {
  const { client, shown, version } = subscriber;
  subscriber.shown = view;
  subscriber.version++;
  if (!client.patches) {
    const { scoreboard, tournament, wall, ...room } = view;
    if (tournament !== shown?.tournament) client.send(['tournament', tournament]);
    client.send(['room', room]);
    if (scoreboard !== shown?.scoreboard) client.send(['scoreboard', scoreboard]);
    return;
  }
  if (shown && !patches.has(shown)) patches.set(shown, patchBetween(shown, view, keepsOrder));
  const patch = shown && patches.get(shown);
  client.send(patch ? ['patch', version, patch] : ['view', subscriber.version, keyedView(view)]);
}

/** Who is connected to one room, and what they are told. */
export class Subscribers {
  private readonly all = new Map<Client, Subscriber>();
  private elsewhere: Presence[] = [];
  private online: ReadonlySet<string> = new Set();
  private readonly wentAway = new Map<string, number>();
  /** Nobody's absence is known from before this node had a client in the room. */
  private watchedSince = 0;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  get size(): number {
    return this.all.size;
  }

  /** Whether the room has no client on any node. */
  get isDeserted(): boolean {
    return this.size === 0 && this.elsewhere.length === 0;
  }

  readonly isOnline = (member: string) => this.online.has(member);

  readonly isElsewhere = (member: string) => this.elsewhere.some((each) => each.member === member);

  readonly awaySince = (member: string) =>
    this.online.has(member) ? Infinity : (this.wentAway.get(member) ?? this.watchedSince);

  /** The members connected to this node, as other nodes are told of them. */
  here(): Presence[] {
    return mergePresence(
      [...this.all.values()].map(({ member, client }) => ({ member, hidden: client.hidden ?? false })),
    );
  }

  attentionOf(member: string): Attention {
    const entries = [...this.here(), ...this.elsewhere].filter((entry) => entry.member === member);
    if (entries.length === 0) return 'offline';
    return entries.every(({ hidden }) => hidden) ? 'hidden' : 'looking';
  }

  memberAt(client: Client): string | undefined {
    return this.all.get(client)?.member;
  }

  clientsOf(member: string): Client[] {
    return [...this.all.values()].flatMap((each) => (each.member === member ? [each.client] : []));
  }

  add(client: Client, member: string, room: RoomState): void {
    const standpoint = standpointOf(room, member, client.patches);
    if (this.size === 0) this.watchedSince = this.clock.now();
    const subscriber = { client, member, version: 0, standpoint };
    this.all.set(client, subscriber);
    if (!this.updatePresence(room)) this.update([subscriber], room);
    for (const chat of chatFor(room, member)) client.send(['chat', chat]);
  }

  remove(client: Client, room: RoomState): void {
    if (this.all.delete(client)) this.updatePresence(room);
  }

  /** Sends a client its whole view again. */
  resync(client: Client, room: RoomState): void {
    const subscriber = this.all.get(client);
    if (!subscriber) return;
    subscriber.shown = undefined;
    this.update([subscriber], room);
  }

  setElsewhere(members: Presence[], room: RoomState | undefined): void {
    this.elsewhere = members;
    if (room) this.updatePresence(room);
    else this.online = new Set(members.map(({ member }) => member));
  }

  /** Tells of a stored change. */
  show(room: RoomState, before: RoomState): void {
    if (room.members !== before.members) this.dismissLeavers(room, before);
    const concerns = whoIsConcerned(before, room);
    const concerned = [...this.all.values()].filter(({ standpoint }) => concerns(standpoint));
    this.update(concerned, room);
    if (room.chat !== before.chat) {
      for (const chat of room.chat) if (chat.n > lastChatNumber(before)) this.broadcast(['chat', chat]);
    }
    if (room.privateChat !== before.privateChat) {
      for (const message of room.privateChat) if (message.chat.n > before.seq) this.tellReaders(message, room);
    }
  }

  broadcast(message: Message): void {
    for (const client of this.all.keys()) client.send(message);
  }

  /** Without a problem, the clients come back and start afresh. */
  dismiss(problem?: Problem, clients = [...this.all.keys()]): void {
    for (const client of clients) {
      this.all.delete(client);
      if (problem) client.send(['dismissed', problem]);
      client.close(problem !== undefined);
    }
  }

  private update(subscribers: Iterable<Subscriber>, room: RoomState): void {
    const updates = new Map<string, Update>();
    for (const subscriber of subscribers) {
      const standpoint = standpointOf(room, subscriber.member, subscriber.client.patches);
      subscriber.standpoint = standpoint;
      const key = Object.values(standpoint).join();
      const update = updates.get(key) ?? { view: viewRoom(room, standpoint, this.online), patches: new Map() };
      updates.set(key, update);
      sendUpdate(subscriber, update, room.game.plugin !== undefined);
    }
  }

  private tellReaders(message: PrivateMessage, room: RoomState): void {
    const readers = [...this.all.values()].filter(({ member }) => mayRead(room, member, message));
    this.update(
      readers.filter(({ shown }) => shown?.seq !== room.seq),
      room,
    );
    for (const { client } of readers) client.send(['chat', message.chat]);
  }

  private dismissLeavers(room: RoomState, before: RoomState): void {
    const gone = before.members.map(({ id }) => id).filter((id) => !findMember(room, id));
    if (gone.length === 0) return;
    for (const id of gone) {
      // A node that did not know they were here may have had them make way. Connecting again undoes that.
      const problem: Problem = { code: 'unauthorized', ...because('no-longer-a-member') };
      this.dismiss(findPastMember(room, id) ? undefined : problem, this.clientsOf(id));
      this.wentAway.delete(id);
    }
    this.online = new Set([...this.online].filter((id) => !gone.includes(id)));
  }

  /** Whether who is online has changed, in which case everyone has been told. */
  private updatePresence(room: RoomState): boolean {
    const online = new Set([...this.here(), ...this.elsewhere].map(({ member }) => member));
    const gone = [...this.online].filter((member) => !online.has(member));
    if (gone.length === 0 && online.size === this.online.size) return false;
    for (const member of gone) if (findMember(room, member)) this.wentAway.set(member, this.clock.now());
    this.online = online;
    this.update(this.all.values(), room);
    return true;
  }
}
