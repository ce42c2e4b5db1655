import { isDeepStrictEqual } from 'node:util';
import type { Client } from '../../server/rooms/live/subscribers.ts';
import type { Attendance } from '../../server/rooms/service.ts';
import { Refusal } from '../../shared/protocol/errors.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import type { Intent, IntentBody } from '../../shared/protocol/intents.ts';
import type { Answer, Scoreboard } from '../../shared/protocol/messages.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { ownPlayer } from '../../shared/protocol/seats.ts';
import type { Tournament } from '../../shared/protocol/tournament.ts';
import { checkChatHeard } from './chat-checks.ts';
import { checkShown, isUpToDate, type Sent } from './checks.ts';
import type { Cluster, Node } from './cluster.ts';
import { browse } from './history-checks.ts';
import { PatchedTwin } from './patched-twin.ts';
import { fetchShown } from './secrets.ts';
import { nextRound } from './tournament-whims.ts';
import { aptIntents, nextMove, whim } from './whims.ts';
import { checkSummary } from './summary-checks.ts';
import type { World } from './world.ts';

const TIMEOUT_MS = 1500;

interface Link {
  node: Node;
  attendance: Attendance;
  twin: PatchedTwin;
  client: Client;
  scoreboard?: Scoreboard;
  tournament: Tournament | null;
}

/** A person with a client that does as the protocol says, on a bad connection. */
export class Visitor {
  room: Room | undefined;
  readonly sent: Sent[] = [];
  isBusy = false;
  /** Is handed a phone that this person has lost, for whoever finds it. */
  onLost: (who: Membership) => void = () => {};
  /** The player that they were on it. */
  private claim: string | undefined;
  private who: Membership | undefined;
  private tv: Membership | undefined;
  private link: Link | undefined;
  private saveFile = '44';
  private readonly world: World;
  private readonly cluster: Cluster;
  readonly code: string;
  private readonly competes: boolean;

  constructor(world: World, cluster: Cluster, code: string, competes: boolean, who?: Membership) {
    [this.world, this.cluster, this.code, this.competes, this.who] = [world, cluster, code, competes, who];
  }

  get isConnected(): boolean {
    return this.link?.node.alive === true;
  }

  /** Their own device's and their TV's. */
  get memberships(): Membership[] {
    return [this.who, this.tv].filter((each) => each !== undefined);
  }

  get isUpToDate(): boolean {
    return this.isConnected && !!this.who && !!this.room && isUpToDate(this.cluster, this.who.member, this.room);
  }

  /** Does one thing, to its end. */
  async step(): Promise<void> {
    const { world } = this;
    if (!this.who) return this.join();
    if (world.strikes('long absence', 250)) {
      this.disconnect();
      return world.wait(150_000);
    }
    if (!this.isConnected || !this.room) return this.connect();
    if (world.strikes('lost phone', 900)) return this.losePhone(this.who, this.room);
    if (world.stormy && this.room.match?.hostMoves && world.dice(3) === 0) return this.fetch(this.who, this.room);
    if (world.stormy && world.dice(30) === 0) return this.lookAwayOrBack(this.link!, this.who);
    if (world.stormy && world.dice(25) === 0) return this.lookBack(this.who);
    const body = this.choose(this.room, this.who.member);
    if (!body) return;
    const answer = await this.send(body);
    if (!answer?.ok) return;
    world.wantedIntents.delete(body.type);
    if (body.type === 'offer-pass') await this.changeDevice(body.pass);
    if (body.type === 'chat') await this.save();
    if (world.stormy && world.dice(8) === 0) await this.glance(this.who);
  }

  /** Any accepted intent is shown to its sender. */
  causeUpdate(): void {
    if (this.isConnected)
      void this.link!.attendance.submit({ id: 'last', type: 'offer-pass', pass: this.world.secret() });
  }

  /** Once all is quiet, the patches have led to what the whole messages say. */
  checkPatchedView(): void {
    if (!this.link || !this.isConnected) return;
    const { scoreboard, tournament, twin } = this.link;
    const [whole, patched] = [{ ...this.room, scoreboard, tournament }, twin.view];
    this.world.require(
      isDeepStrictEqual(whole, patched),
      () => `Patches led to ${JSON.stringify(patched)} and not to ${JSON.stringify(whole)}`,
    );
  }

  private choose(room: Room, member: string): IntentBody | undefined {
    const { world, saveFile, competes } = this;
    const tournament = this.link?.tournament ?? null;
    const isIdle = !room.match || room.match.outcome !== null;
    const situation = { room, tournament, me: member, saveFile, competes };
    // The chance for a rare intent may last only until the next move.
    const rare = aptIntents(situation).filter((type) => world.wantedIntents.has(type));
    if (world.stormy && rare.length > 0 && world.dice(2) === 0) return whim(world, situation, world.pick(rare));
    if (world.stormy && world.privateChats === 0 && room.match?.channels?.includes('out') && world.dice(2) === 0)
      return { type: 'chat', text: 'Hello', channel: 'out' };
    if (world.stormy && world.dice(isIdle ? 2 : 5) === 0) return whim(world, situation);
    if (world.stormy && room.match?.audienceMoves && world.dice(2) === 0) {
      const { decision, audienceMoves } = room.match;
      return { type: 'audience-move', decision, move: world.pick(audienceMoves) };
    }
    if (tournament) return (room.host === member && nextRound(tournament)) || nextMove(world, room, member);
    if (world.stormy && isIdle && !competes && room.host === member && world.dice(6) === 0)
      return { type: room.match ? 'rematch' : 'start' };
    return nextMove(world, room, member);
  }

  /** The result, or undefined if the answer never came. */
  private async reach<Value>(request: () => Promise<Value>): Promise<Value | undefined> {
    const { world } = this;
    let cancel = () => {};
    const timeout = new Promise<undefined>(
      (resolve) => (cancel = world.clock.after(TIMEOUT_MS, () => resolve(undefined))),
    );
    if (world.strikes('lost request', 30)) return timeout;
    const answer = request();
    if (world.strikes('lost answer', 15)) return (answer.catch(() => {}), timeout);
    return Promise.race([answer, timeout]).finally(cancel);
  }

  /** Asks any node, until one gives an answer or a final refusal. */
  private async insist<Value>(request: (node: Node) => Promise<Value>): Promise<Value | undefined> {
    for (; ; await this.world.wait(300)) {
      try {
        const value = await this.reach(() => request(this.world.pick(this.cluster.nodes)));
        if (value !== undefined) return value;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.code !== 'unavailable') return undefined;
      }
    }
  }

  private async join(): Promise<void> {
    if (!this.world.stormy) return;
    const request = { name: 'Guest', key: this.world.secret(), claim: this.claim };
    this.claim = undefined;
    this.who = await this.insist(({ service }) => service.join(this.code, request));
  }

  private losePhone(who: Membership, room: Room): void {
    this.claim = ownPlayer(room, who.member)?.id;
    this.disconnect();
    this.who = this.room = undefined;
    this.onLost(who);
  }

  private async changeDevice(pass: string): Promise<void> {
    const request = { pass, key: this.world.secret() };
    this.who = (await this.insist(({ service }) => service.addDevice(this.code, request))) ?? this.who;
    this.disconnect();
  }

  private async fetch(who: Membership, room: Room): Promise<void> {
    const { world, cluster } = this;
    const seqNow = () => cluster.history.get(this.code)!.length;
    await this.reach(() => fetchShown(world, world.pick(cluster.nodes).service, who, room, seqNow));
  }

  /** At the history, on their own device or on a TV. */
  private async lookBack(who: Membership): Promise<void> {
    const { world, cluster, code } = this;
    if (!this.tv && world.dice(8) === 0) {
      const request = { tv: true, openedBy: world.pick([who.token, undefined]), key: world.secret() };
      this.tv = await this.insist(({ service }) => service.join(code, request));
    }
    const viewer = world.pick([who, this.tv ?? who]);
    await this.reach(() => browse(world, world.pick(cluster.nodes).service, viewer, cluster.history.get(code)!));
  }

  private async glance(who: Membership): Promise<void> {
    const { world, cluster } = this;
    const answer = await this.reach(() => world.pick(cluster.nodes).service.summarise(who));
    if (answer) checkSummary(world, cluster, who, answer);
  }

  private async lookAwayOrBack({ client, attendance }: Link, { code, member, token }: Membership): Promise<void> {
    client.hidden = !client.hidden;
    attendance.visibilityChanged();
    const subscription = { endpoint: `${member} ${token}`, keys: { p256dh: '', auth: '' } };
    if (client.hidden)
      await this.insist(({ service }) => service.subscribe(code, token, subscription).then(() => true));
  }

  private async save(): Promise<void> {
    const token = this.who?.token ?? '';
    this.saveFile = (await this.insist(({ service }) => service.saveFile(this.code, token))) ?? this.saveFile;
  }

  private async connect(): Promise<void> {
    const { world, cluster, who } = this;
    if (!who) return;
    const node = world.pick(cluster.nodes);
    const link = { node } as Link;
    let shown: Room | undefined;
    let isOpen = true;
    link.client = {
      send: (message) => {
        const [name, payload] = JSON.parse(JSON.stringify(message));
        if (name === 'scoreboard') link.scoreboard = payload;
        if (name === 'tournament') link.tournament = payload;
        if (name === 'chat') checkChatHeard(world, cluster.history.get(who.code)!, who.member, payload);
        if (name !== 'room' || !node.alive) return;
        checkShown(world, cluster, who.member, payload, shown);
        shown = payload;
        if (this.link === link) this.room = payload;
      },
      close: () => {
        isOpen = false;
        if (this.link === link) this.disconnect();
      },
    };
    const attaching = node.service.attach(who.code, who.token, link.client);
    try {
      const attendance = await Promise.race([
        attaching,
        new Promise<void>((resolve) => world.clock.after(TIMEOUT_MS, resolve)),
      ]);
      if (!attendance || !isOpen) return void attaching.then((late) => late.detach()).catch(() => {});
      this.link = Object.assign(link, { attendance, twin: new PatchedTwin(world, cluster, node, who) });
      this.room = shown;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === 'unauthorized') this.who = this.room = undefined;
    }
  }

  /** The server notices later. */
  private disconnect(): void {
    const { link, world } = this;
    this.link = undefined;
    void world.wait(2000).then(() => link?.node.alive && (link.attendance.detach(), link.twin.close()));
  }

  private async send(body: IntentBody): Promise<Answer | undefined> {
    const { world } = this;
    // Whoever finds a lost phone is the same member, and must not use its ids again.
    const intent = { ...body, id: world.secret() } as Intent;
    const sent: Sent = { member: this.who?.member ?? '', intent, answers: [] };
    this.sent.push(sent);
    let sentAfter: number | undefined;
    for (; this.who; await world.wait(300)) {
      if (!this.isConnected) await this.connect();
      const { link } = this;
      if (!link?.node.alive) continue;
      const message = { ...intent, sentAfter };
      sentAfter ??= this.room?.seq;
      const submit = () => link.attendance.submit(message).then((answer) => (sent.answers.push(answer), answer));
      const twin = world.strikes('duplicate', 10) && submit();
      const answer = await this.reach(() => Promise.all([submit(), twin]).then(([first]) => first));
      if (!answer) this.disconnect();
      else if (answer.ok || answer.error.code !== 'unavailable') return answer;
    }
    return undefined;
  }
}
