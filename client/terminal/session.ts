import { Refusal, type Problem } from '../../shared/errors.ts';
import { catalog } from '../../shared/games/catalog.ts';
import type { IntentBody } from '../../shared/intents.ts';
import type { Chat, Scoreboard, Welcome } from '../../shared/messages.ts';
import type { Room } from '../../shared/room.ts';
import type { Connection, LinkState } from '../connection.ts';
import { terminalGameOf } from './games/index.ts';
import type { Scene, TerminalGame } from './games/terminal-game.ts';
import { harmless, isolate } from './harmless.ts';
import { tellMatch, type Voice } from './match-news.ts';
import { nextStep, roomNews, whoIsHere } from './room-news.ts';
import { myTurn, sceneOf } from './scene.ts';
import type { Terminal } from './terminal.ts';
import type { Venue } from './venue.ts';

/** One stay in a room: it keeps what the room last said and tells the terminal each change. */
export class Session implements Voice {
  readonly terminal: Terminal;
  readonly venue: Venue;
  /** Settles once the room is gone or this member is put out of it. */
  readonly ended: Promise<Problem>;
  scoreboard: Scoreboard | undefined;
  welcome: Welcome | undefined;

  #connection!: Connection;
  #room: Room | undefined;
  #link: LinkState = 'connecting';
  #lastChat = -1;
  #leaving = false;
  #watchers: (() => void)[] = [];

  private constructor(terminal: Terminal, venue: Venue) {
    this.terminal = terminal;
    this.venue = venue;
    this.ended = new Promise((resolve) => {
      this.#connection = venue.connect({
        room: (room) => this.#showRoom(harmless(room)),
        chat: (chat) => this.#showChat(harmless(chat)),
        scoreboard: (scoreboard) => (this.scoreboard = harmless(scoreboard)),
        welcome: (welcome) => (this.welcome = harmless(welcome)),
        link: (state) => this.#showLink(state),
        ended: (problem) => this.#leaving || resolve(harmless(problem)),
      });
    });
  }

  /** Resolves once the room has been shown; refuses if the room turns this member away. */
  static async open(terminal: Terminal, venue: Venue): Promise<Session> {
    const session = new Session(terminal, venue);
    const problem = await Promise.race([session.until(() => session.#room !== undefined), session.ended]);
    if (problem) throw new Refusal(problem.code, problem.message);
    return session;
  }

  get room(): Room {
    if (!this.#room) throw new Error('The room has not arrived yet');
    return this.#room;
  }

  get game(): TerminalGame {
    return terminalGameOf(this.room.game);
  }

  get scene(): Scene | undefined {
    return this.#room && sceneOf(this.#room, this.venue, this.terminal);
  }

  say(lines: string[]): void {
    this.terminal.say(lines);
  }

  note(lines: string[]): void {
    this.terminal[!this.#room || this.game.scripted ? 'aside' : 'say'](lines);
  }

  /** Rejects with a `Refusal` if the room says no. */
  async send(intent: IntentBody): Promise<void> {
    this.#leaving = intent.type === 'leave';
    const answer = await this.#connection.send(intent);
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
    const { paint } = this.terminal;
    const { member, server } = this.venue;
    const before = { room: this.#room, scene: this.scene };
    this.#room = room;
    const { scene } = this;

    if (server && before.room) this.note(roomNews(before.room, room, member).map((line) => paint('dim', line)));
    if (server && !before.room) {
      const heading = paint('bold', `Room ${room.code}: ${catalog[room.game].title}`);
      this.note([heading, ...whoIsHere(room, member), 'Type help for the commands, or say TEXT to chat.']);
    }
    if (scene) tellMatch(before.scene, scene, this);
    const justEnded = scene?.match.outcome && !before.scene?.match.outcome;
    if (server && (!before.room || justEnded)) this.note(nextStep(room, member));
    if (!server && justEnded && this.game.takebacks && this.terminal.interactive) {
      this.note([paint('dim', 'Type rematch, undo, save FILE or quit.')]);
    }
    if (server && scene && myTurn(scene) && !(before.scene && myTurn(before.scene))) this.terminal.ring();
    for (const wake of this.#watchers.splice(0)) wake();
  }

  /** Recent messages come again with each connection. */
  #showChat({ n, name, text }: Chat): void {
    if (n <= this.#lastChat) return;
    this.#lastChat = n;
    this.note([`${this.terminal.paint('cyan', `<${isolate(name)}>`)} ${isolate(text)}`]);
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
