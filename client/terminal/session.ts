import { builtInCatalogue } from '../../shared/games/built-in.ts';
import { catalogueOf, manifestOfPlugin, type Catalogue, type Manifest } from '../../shared/games/catalogue.ts';
import { limits } from '../../shared/limits.ts';
import { Refusal, type Problem } from '../../shared/protocol/errors.ts';
import type { IntentBody } from '../../shared/protocol/intents.ts';
import type { Chat, Scoreboard, Welcome } from '../../shared/protocol/messages.ts';
import type { Room } from '../../shared/protocol/room.ts';
import type { Tournament } from '../../shared/protocol/tournament.ts';
import type { Connection, LinkState } from '../connection/connection.ts';
import { intentFor } from '../connection/offered.ts';
import { withSeen } from '../connection/seen.ts';
import { channelNews } from './channels.ts';
import { describeClocks, describeTimer } from './clock-news.ts';
import { terminalGameOf } from './games/index.ts';
import type { Scene, TerminalGame } from './games/terminal-game.ts';
import { fullNews } from './history-news.ts';
import { sanitise, isolate } from './sanitise.ts';
import { introduce, tellMatch, type Voice } from './match-news.ts';
import { claimNews } from './claim-news.ts';
import { nextStep, roomNews, whoIsHere } from './room-news.ts';
import { myTurn, sceneOf } from './scene.ts';
import type { Terminal } from './terminal.ts';
import type { Backend } from './backend.ts';
import { forfeitedSeats, resultNews, roundNews } from './tournament-news.ts';
import { plainAnswer } from './wording.ts';

/** Each private channel keeps as many messages as the room's own chat. */
const REMEMBERED_CHAT = 10 * limits.chatHistory;

/** One stay in a room: it keeps what the room last said and tells the terminal each change. */
export class Session implements Voice {
  readonly terminal: Terminal;
  readonly backend: Backend;
  /** Settles once the room is gone or this member is put out of it. */
  readonly ended: Promise<Problem>;
  catalogue: Catalogue;
  scoreboard: Scoreboard | undefined;
  tournament: Tournament | null = null;
  /** Where friends reach the server, if it says. */
  publicUrl: string | null = null;

  #connection!: Connection;
  #room: Room | undefined;
  /** The tournament that went with the last room. */
  #toldTournament: Tournament | null = null;
  #link: LinkState = 'connecting';
  #chatShown: string[] = [];
  #serverAheadMs = 0;
  #leaving = false;
  #triedAt: number | undefined;
  #watchers: (() => void)[] = [];

  private constructor(terminal: Terminal, backend: Backend) {
    this.terminal = terminal;
    this.backend = backend;
    this.catalogue = backend.catalogue ?? builtInCatalogue;
    this.ended = new Promise((resolve) => {
      this.#connection = backend.connect({
        room: (room) => this.#showRoom(sanitise(room)),
        chat: (chat) => this.#showChat(sanitise(chat)),
        scoreboard: (scoreboard) => (this.scoreboard = sanitise(scoreboard)),
        tournament: (tournament) => (this.tournament = sanitise(tournament)),
        welcome: (welcome) => this.#greet(sanitise(welcome)),
        link: (state) => this.#showLink(state),
        ended: (problem) => this.#leaving || resolve(sanitise(problem)),
      });
    });
  }

  /** Resolves once the room has been shown; refuses if the room turns this member away. */
  static async open(terminal: Terminal, backend: Backend): Promise<Session> {
    const session = new Session(terminal, backend);
    const problem = await Promise.race([session.until(() => session.#room !== undefined), session.ended]);
    if (problem) throw new Refusal(problem.code, problem.message);
    return session;
  }

  get room(): Room {
    if (!this.#room) throw new Error('The room has not arrived yet');
    return this.#room;
  }

  get manifest(): Manifest {
    const manifest = this.catalogue.get(this.room.game);
    if (!manifest) throw new Error(`This room plays ${this.room.game}, which needs a newer parlour command.`);
    return manifest;
  }

  get game(): TerminalGame {
    return terminalGameOf(this.manifest);
  }

  get scene(): Scene | undefined {
    return this.#room && sceneOf(this.#room, this.manifest, this.backend, this.terminal);
  }

  /** The address of one of the server's pages, for handing on. */
  linkTo(path: string): string {
    return `${this.publicUrl ?? this.backend.server}/${path}`;
  }

  say(lines: string[]): void {
    this.terminal.say(lines);
  }

  note(lines: string[]): void {
    this.terminal[!this.#room || this.game.scripted ? 'aside' : 'say'](lines);
  }

  showClocks(): void {
    if (this.scene) this.note(describeClocks(this.scene, Date.now() + this.#serverAheadMs));
  }

  /** Rejects with a `Refusal` if the room says no. */
  async send(intent: IntentBody): Promise<void> {
    this.#leaving = intent.type === 'leave';
    const answer = await this.#connection.send(withSeen(intent, this.#room));
    this.#leaving &&= answer.ok;
    if (!answer.ok) throw new Refusal(answer.error.code, answer.error.message);
  }

  async until(holds: () => boolean): Promise<void> {
    while (!holds()) await new Promise<void>((resolve) => this.#watchers.push(resolve));
  }

  close(): void {
    this.#connection.close();
  }

  #showRoom(room: Room): void {
    const before = { room: this.#room, scene: this.scene };
    this.#room = room;
    if (this.backend.server) this.#tellShared(before.room, before.scene);
    else this.#tellLocal(before.scene);
    for (const wake of this.#watchers.splice(0)) wake();
    void this.#moveAutomatically();
    if (room.match?.decision !== before.room?.match?.decision) void this.#handInUnsent();
  }

  async #handInUnsent(): Promise<void> {
    const { scene, room, game } = this;
    const turn = scene && myTurn(scene);
    const line = turn && game.takesUnsentText?.(scene) ? this.terminal.takeUnsent().trim() : '';
    if (!turn || line === '' || line.startsWith('/')) return;
    const reading = game.read(plainAnswer(line), turn, scene, line);
    if ('complaint' in reading) return;
    this.note([`Handing in: ${sanitise(line)}`]);
    const answer = await this.#connection.send(withSeen(intentFor(reading.value, scene.match, turn.seat), room));
    if (!answer.ok) this.note([sanitise(answer.error.message)]);
  }

  /** If it is refused, as when the round has just ended, the next decision tries again. */
  async #moveAutomatically(): Promise<void> {
    const { scene, room } = this;
    const move = scene && this.game.automatic?.(scene);
    if (!move || this.#triedAt === scene.match.decision) return;
    this.#triedAt = scene.match.decision;
    await this.#connection.send(withSeen(intentFor(move, scene.match, scene.mine[0]), room));
  }

  /** A script is spared the advice, and is told who plays only when that may have changed. */
  #tellLocal(before: Scene | undefined): void {
    const { scene } = this;
    if (!scene) return;
    const { interactive, paint } = this.terminal;
    const { number, outcome } = scene.match;
    const advise = (advice: string) => this.note(interactive ? [paint('dim', advice)] : []);
    if (number !== before?.match.number && (interactive || number > 1)) this.note(introduce(scene));
    if (number === 1 && !before) advise('Type help for the commands.');
    tellMatch(before, scene, this);
    if (scene.match.decision !== before?.match.decision) this.showClocks();
    if (outcome && !before?.match.outcome && this.manifest.takebacks) advise('Type rematch, undo, save FILE or quit.');
  }

  #tellShared(earlierRoom: Room | undefined, before: Scene | undefined): void {
    const { room, scene, terminal, tournament } = this;
    const { member } = this.backend;
    const told = this.#toldTournament;
    this.#toldTournament = tournament;
    if (earlierRoom) {
      this.note(
        roomNews(earlierRoom, room, this.manifest, member, (tournament ?? told) !== null).map((line) =>
          terminal.paint('dim', line),
        ),
      );
    } else {
      const heading = terminal.paint('bold', `Room ${room.code}: ${this.manifest.title}`);
      this.note([heading, ...whoIsHere(room, member), 'Type help for the commands, or say TEXT to chat.']);
    }
    this.note(claimNews(earlierRoom, room, member).map((line) => terminal.paint('yellow', line)));
    if (tournament) this.note(roundNews(told, tournament, this.manifest, room, member));
    else if (told && !scene) this.note(['Back in the lobby.', ...nextStep(room, member)]);
    if (scene && scene.match.number !== before?.match.number) this.note(introduce(scene));
    if (scene) tellMatch(before, scene, this, forfeitedSeats(tournament, room));
    if (scene?.match.decision !== before?.match.decision) this.showClocks();
    this.note(channelNews(earlierRoom, room));
    this.note(fullNews(earlierRoom, room).map((line) => terminal.paint('yellow', line)));
    if (tournament) this.note(resultNews(told, tournament, room, member));
    else if (!earlierRoom || (scene?.match.outcome && !before?.match.outcome)) this.note(nextStep(room, member));
    if (!scene || !myTurn(scene)) return;
    if (scene.match.deadline !== before?.match.deadline)
      this.note(describeTimer(scene, Date.now() + this.#serverAheadMs));
    if (!scene.match.waitingHidden && (!before || !myTurn(before))) terminal.ring();
  }

  #greet(welcome: Welcome): void {
    this.publicUrl = welcome.publicUrl;
    this.catalogue = catalogueOf([...builtInCatalogue.values(), ...(welcome.plugins ?? []).map(manifestOfPlugin)]);
    this.#serverAheadMs = welcome.now - Date.now();
  }

  /** Recent messages come again with each connection. After a restored backup, new ones have the numbers of old. */
  #showChat({ n, member, name, text, notice, channel }: Chat): void {
    const message = `${n} ${channel} ${member} ${text}`;
    if (this.#chatShown.includes(message)) return;
    this.#chatShown = [...this.#chatShown, message].slice(-REMEMBERED_CHAT);
    const { paint } = this.terminal;
    const writer = channel === undefined ? isolate(name) : `${isolate(name)}, to ${isolate(channel)}`;
    this.note([notice ? paint('yellow', text) : `${paint('cyan', `<${writer}>`)} ${isolate(text)}`]);
  }

  #showLink(state: LinkState): void {
    const was = this.#link;
    this.#link = state;
    if (state === was || (state === 'online' && was === 'connecting')) return;
    const news = {
      connecting: 'Connecting…',
      online: 'Connected again.',
      reconnecting: 'The connection is lost. Reconnecting…',
      waiting: 'The server cannot store moves just now. Waiting…',
    };
    this.terminal.aside([news[state]]);
  }
}
