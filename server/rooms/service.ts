import { endsMembership, Refusal, type Problem } from '../../shared/protocol/errors.ts';
import type { CreateRequest, DeviceRequest, JoinRequest, Membership, Preview } from '../../shared/protocol/routes.ts';
import type { HistoryPage, HistoryQuery, OpenedEntry } from '../../shared/protocol/history.ts';
import type { Subscription } from '../../shared/protocol/push.ts';
import type { Season, SeasonQuery } from '../../shared/protocol/season.ts';
import { refuse } from '../../shared/text/refuse.ts';
import type { Summaries, SummaryAnswer, SummaryQuestion } from '../../shared/protocol/summary.ts';
import { requireGame } from '../engine/game.ts';
import { filesOf, type HistoryFile } from './history/download.ts';
import { listEntries, openEntry, requireKept, resultsOfEntry, saveOfEntry, type Reader } from './history/reading.ts';
import { withMember } from './intents/absence.ts';
import { admit } from './intents/admission.ts';
import { offerPass, redeemPass } from './intents/passes.ts';
import { attend, type Attendance } from './live/attendance.ts';
import { createRoom } from './live/creation.ts';
import type { Dependencies, Push } from './live/dependencies.ts';
import { LiveRooms } from './live/live-rooms.ts';
import { isStillDue } from './live/notifier.ts';
import { keepOlderRooms } from './live/older-rooms.ts';
import { storedAttachments } from './live/stored-attachments.ts';
import type { Client } from './live/subscribers.ts';
import { identify, issuedFor, memberIdFor, notAMember, randomKey } from './model/credentials.ts';
import { requireOwner } from './model/members.ts';
import { FORMAT, type Change, type RoomState } from './model/state.ts';
import { dropEndpoint, subscribe } from './model/subscriptions.ts';
import { seasonOf } from './season/table.ts';
import { isShownAtTable } from './view/attachments.ts';
import { absentFrom, previewRoom } from './view/preview.ts';
import { saveGame, saveMatch } from './view/save.ts';
import { summariseRoom } from './view/summary.ts';
import { resultsAsCsv } from './view/tournament.ts';
import { unkeptIn } from './view/unkept.ts';

export type { Attendance };

const noPushes = (): never => refuse('forbidden', 'notifications-off');

/** Every room, for any kind of client. Codes may be as people type them. Methods reject with a `Refusal`. */
export class RoomService {
  private readonly live: LiveRooms;
  private readonly dependencies: Dependencies;

  constructor(dependencies: Dependencies) {
    this.dependencies = dependencies;
    this.live = new LiveRooms(dependencies);
  }

  /** How many rooms are in memory. */
  get liveRooms(): number {
    return this.live.size;
  }

  create(request: CreateRequest): Promise<Membership> {
    return createRoom(request, this.dependencies);
  }

  async join(typed: string, request: JoinRequest): Promise<Membership> {
    const key = request.key ?? randomKey();
    const live = this.live.open(typed);
    live.storeLink.learnPresence();
    const room = await live.change((before, world) => admit(before, key, request, world));
    return issuedFor(room, key, [memberIdFor(key, room.code)]) ?? notAMember();
  }

  async addDevice(typed: string, request: DeviceRequest): Promise<Membership> {
    const key = `device ${request.key ?? randomKey()}`;
    const live = this.live.open(typed);
    live.storeLink.learnPresence();
    // `parlour rooms host` may only just have stored the pass.
    live.storeLink.refresh();
    const room = await live.change((before, world) => redeemPass(before, request.pass, key, world));
    return issuedFor(room, key, Object.keys(room.tokens)) ?? notAMember();
  }

  async preview(typed: string): Promise<Preview> {
    const live = this.live.open(typed);
    live.storeLink.learnPresence();
    const room = await live.read();
    return { ...previewRoom(room), absent: absentFrom(room, live.subscribers.isOnline) };
  }

  /** Reads the room without entering it. Never rejects. */
  async summarise({ code, token, seq }: SummaryQuestion): Promise<SummaryAnswer> {
    try {
      const { room, member } = await this.readAs(code, token);
      return room.seq === seq ? 'unchanged' : summariseRoom(room, member);
    } catch (error) {
      return endsMembership(this.problemOf(error, code)) ? 'gone' : 'unavailable';
    }
  }

  async summariseAll(questions: SummaryQuestion[]): Promise<Summaries> {
    const rooms: SummaryAnswer[] = [];
    // One at a time, so that a request takes one place in a room's queue at most.
    for (const question of questions) rooms.push(await this.summarise(question));
    return { now: this.dependencies.clock.date(), rooms };
  }

  /** As the intent `offer-pass` does, but without coming online. */
  async offerPass(typed: string, token: string, pass: string): Promise<void> {
    await this.live.open(typed).change((room, world) => offerPass(room, pass, identify(room, token), world));
  }

  /** For the operator: a pass that makes one new device the host. No route leads here. */
  async offerHostPass(typed: string, pass: string): Promise<void> {
    await this.live.open(typed).change((room, world) => offerPass(room, pass, undefined, world));
  }

  /** For `parlour dev`: a change that no member could make. No route leads here. */
  async change(typed: string, change: Change): Promise<RoomState> {
    return this.live.open(typed).change(change);
  }

  /** Refuses a token that is not one of the room's. */
  async checkToken(typed: string, token: string): Promise<void> {
    await this.readAs(typed, token);
  }

  async saveFile(typed: string, token: string): Promise<string> {
    const { room, member } = await this.readAs(typed, token);
    const { store, clock } = this.dependencies;
    // After a restart the clocks have not run, though the room is told so only when somebody comes.
    const isStill = !store.shared && this.live.hasNoClient(room.code);
    return saveMatch(room, member, isStill ? (room.timersRanUntil ?? 0) : clock.now());
  }

  async savedGame(typed: string, token: string, index: number): Promise<string> {
    return saveGame(await this.readerOf(typed, token), index, this.dependencies.clock.now());
  }

  async results(typed: string, token: string): Promise<string> {
    return resultsAsCsv((await this.readAs(typed, token)).room);
  }

  /** The room's own list for a game, which is a secret from all but the host by right. */
  async phrases(typed: string, token: string, game: string): Promise<string[]> {
    const { room, member } = await this.readAs(typed, token);
    requireOwner(room, member);
    return room.phrases[requireGame(this.dependencies.games, game).id]?.list ?? [];
  }

  async attachment(typed: string, token: string, id: string): Promise<unknown> {
    const reader = await this.readerOf(typed, token);
    if (!isShownAtTable(reader.room, reader.member, id)) await requireKept(reader, id);
    return JSON.parse((await reader.read(id)) ?? refuse('stale', 'attachment-gone'));
  }

  async history(typed: string, token: string, query: HistoryQuery = {}): Promise<HistoryPage> {
    return listEntries(await this.historyReaderOf(typed, token), query);
  }

  async entry(typed: string, token: string, id: string): Promise<OpenedEntry> {
    return openEntry(await this.historyReaderOf(typed, token), id);
  }

  async entrySave(typed: string, token: string, id: string): Promise<string> {
    return saveOfEntry(await this.historyReaderOf(typed, token), id);
  }

  async entryResults(typed: string, token: string, id: string): Promise<string> {
    return resultsOfEntry(await this.historyReaderOf(typed, token), id);
  }

  async historyFiles(typed: string, token: string): Promise<AsyncIterable<HistoryFile>> {
    const { clock, games } = this.dependencies;
    const reader = await this.historyReaderOf(typed, token);
    return filesOf(reader, await unkeptIn(reader.room, clock.now()), games);
  }

  async season(typed: string, token: string, query: SeasonQuery = {}): Promise<Season> {
    const { games, clock } = this.dependencies;
    const reader = await this.historyReaderOf(typed, token);
    return seasonOf(reader.room, query, { games, date: clock.date(), from: reader });
  }

  /** Without a subscription, ends the one that this token has. */
  async subscribe(typed: string, token: string, subscription: Subscription | undefined): Promise<void> {
    const { pushes = noPushes() } = this.dependencies;
    await this.live.open(typed).change((room) => {
      const member = identify(room, token);
      if (subscription) pushes.check(subscription);
      return subscribe(room, member, token, subscription);
    });
  }

  /** For a push service that no longer knows the subscription. Never rejects: the next push would find out again. */
  async dropSubscription({ subscription, message }: Push): Promise<void> {
    const drop: Change = (room) => dropEndpoint(room, subscription.endpoint);
    await this.live
      .open(message.code)
      .change(drop)
      .catch(() => undefined);
  }

  /** Whether a push that has had to wait is still worth sending. */
  async isStillDue(push: Push): Promise<boolean> {
    const { code, member } = push.message;
    const live = this.live.open(code);
    live.storeLink.learnPresence();
    try {
      return isStillDue(await live.read(), push, live.subscribers.attentionOf(member));
    } catch (error) {
      if (error instanceof Refusal && error.code === 'not-found') return false;
      throw error;
    }
  }

  /** The client is sent the room, its scoreboard and its chat before this resolves. */
  async attach(typed: string, token: string, client: Client): Promise<Attendance> {
    return attend(this.live, typed, token, client, this.dependencies);
  }

  /** Gives an earlier release's rooms their longer life though nobody opens them. Returns the way to stop. */
  keepOlderRooms(): () => void {
    return keepOlderRooms(this.dependencies, (code) => this.migrate(code));
  }

  /** From now on, a client that goes has been cut off, and its time is not charged. */
  prepareToStop(): void {
    this.live.isStopping = true;
  }

  /** Sends the clients away, to come back later or elsewhere, and finishes the changes under way. */
  close(): Promise<void> {
    return this.live.close();
  }

  /** What to tell a client of an error. A bug is logged. */
  problemOf(error: unknown, room?: string): Problem {
    return this.live.problemOf(error, room);
  }

  private async readerOf(typed: string, token: string): Promise<Reader> {
    const { room, member } = await this.readAs(typed, token);
    return { ...storedAttachments(room.code, this.dependencies), room, member };
  }

  /** A room that an earlier release stored gets its history with its first commit, so this makes one. */
  private async historyReaderOf(typed: string, token: string): Promise<Reader> {
    const reader = await this.readerOf(typed, token);
    if (reader.room.format === FORMAT) return reader;
    await this.migrate(typed);
    return this.readerOf(typed, token);
  }

  private async migrate(typed: string): Promise<void> {
    await this.live.open(typed).change((old) => (old.format === FORMAT ? old : { ...old }));
  }

  /** A member who has made way reads the room as if they were back in it. */
  private async readAs(typed: string, token: string): Promise<{ room: RoomState; member: string }> {
    const room = await this.live.open(typed).read();
    const member = identify(room, token);
    return { room: withMember(room, member), member };
  }
}
