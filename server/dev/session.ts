import { EventEmitter } from 'node:events';
import type { Command } from '../../shared/dev/commands.ts';
import type { Controls, DevState, Fault, News } from '../../shared/dev/state.ts';
import { Refusal } from '../../shared/protocol/errors.ts';
import type { InstalledGame } from '../engine/game.ts';
import type { RoomService } from '../rooms/service.ts';
import type { Store } from '../store/store.ts';
import { attempt, withEdition } from './changes.ts';
import { DevMatch, type Rules } from './dev-match.ts';
import { openEdition, type Edition } from './edition.ts';
import { faultOf, screenFaultOf } from './faults.ts';
import { filesNear } from './files-near.ts';
import { awaitedAmong, NoExample } from './random-move.ts';
import { Recorder } from './recorder.ts';
import { SpareProcess } from './spare-process.ts';

/** Slow enough to follow. Seats that are asked together share it. */
const RANDOM_MOVE_MS = 700;
/** Changes that come this close together are told as one. */
const GATHER_MS = 20;

interface Surroundings {
  path: string;
  rooms: RoomService;
  store: Store;
  /** The server's catalogue, which holds the latest edition that could be loaded. */
  games: Map<string, InstalledGame>;
  /** In place of the natural pause before a random move. */
  botDelayMs?: number;
}

interface Events {
  catalogue: [];
  state: [DevState];
  news: [News];
  fault: [Fault];
}

/** A device can take a new screen in place. For any other change to what it knows of the game, it loads its page again. */
const apartFromScreen = (game?: InstalledGame) =>
  JSON.stringify({ ...game?.plugin, screen: undefined, styles: undefined });

/** One author's game, from save to save. It does one thing at a time, and tells of the state after each. */
export class DevSession extends EventEmitter<Events> {
  private readonly controls: Controls = { seed: '', forcedRolls: [], atRandom: [], runsTimers: true };
  private readonly recorder = new Recorder(this.controls);
  private readonly spare = new SpareProcess();
  private readonly match: DevMatch;
  private readonly surroundings: Surroundings;
  private edition: Edition | undefined;
  private rules: Rules | undefined;
  private fault: Fault | undefined;
  private news: DevState['news'];
  private pageVersion = Date.now();
  private queue: Promise<unknown> = Promise.resolve();
  private gathering: NodeJS.Timeout | undefined;
  private nextRandomMove: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(surroundings: Surroundings) {
    super();
    this.surroundings = surroundings;
    this.match = new DevMatch(surroundings.rooms, this.recorder, this.controls, () => this.refreshSoon());
  }

  get state(): DevState {
    const { fault, news, controls, surroundings, rules } = this;
    const { path } = surroundings;
    return {
      ...controls,
      ...this.match.view(),
      path,
      game: rules?.plain.plugin,
      pageVersion: String(this.pageVersion),
      fault,
      news,
    };
  }

  /** Reads the game's files again. Gives the paths to watch for the next change. */
  async reload(): Promise<string[]> {
    const { path } = this.surroundings;
    try {
      const edition = await openEdition(path, this.spare, (fault) => this.report(fault));
      if (this.isClosed) edition.close();
      else await this.enqueue(() => this.adopt(edition));
      return edition.game.sources ?? [];
    } catch (error) {
      const fault = faultOf('load', error);
      this.show(fault);
      return [...filesNear(path), ...(this.edition?.game.sources ?? []), ...(fault.place ? [fault.place.path] : [])];
    }
  }

  /** Rejects with a `Refusal`. A fault of the game is shown instead. */
  obey(command: Command): Promise<void> {
    return this.enqueue(async () => this.tell(await this.perform(command)));
  }

  /** Shows a mistake that the rules have made. */
  report(error: unknown): void {
    if (this.fault?.kind !== 'load') this.show(faultOf('rules', error));
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.nextRandomMove);
    this.spare.close();
    this.edition?.close();
  }

  private async adopt(edition: Edition): Promise<void> {
    const { rooms, store, games } = this.surroundings;
    const { edition: old, fault } = this;
    const game = this.recorder.recording(edition.game);
    const rules = { plain: edition.game, recorded: game };
    const looksAsBefore = apartFromScreen(game) === apartFromScreen(old?.game);
    if (!looksAsBefore || fault?.kind === 'screen') this.pageVersion++;
    [this.edition, this.rules, this.fault, this.news] = [edition, rules, undefined, undefined];
    games.clear();
    games.set(game.id, game);
    this.emit('catalogue');
    try {
      for await (const code of store.codes()) {
        if (code === this.match.room?.code) continue;
        await attempt(() => rooms.change(code, (room, world) => withEdition(room, game, world, !!fault)));
      }
      const news = await this.match.changeRules(rules, !!fault);
      if (old) this.tell(news);
    } catch (error) {
      this.report(error);
      if (this.match.timeline.current) this.tell({ type: 'stuck' });
    } finally {
      old?.retire();
    }
  }

  private async perform(command: Command): Promise<News | void> {
    const { match, controls, rules } = this;
    if (!rules) return;
    const startsOver = ['new-match', 'go-to', 'replay', 'dismiss-fault'].includes(command.type);
    if (startsOver && this.fault?.kind !== 'load') this.fault = undefined;
    if (startsOver) this.news = undefined;
    switch (command.type) {
      case 'new-match':
        return match.start(rules, command);
      case 'go-to':
        return match.goTo(rules, command.step);
      case 'replay':
        return match.replay(rules);
      case 'random-move':
        return match.playAtRandom();
      case 'time-out':
        return match.runOutOfTime();
      case 'play-at-random':
        return void (controls.atRandom = command.members);
      case 'run-timers':
        return void (controls.runsTimers = command.on);
      case 'seed':
        return void (controls.seed = command.seed);
      case 'force-rolls':
        return void (controls.forcedRolls = command.rolls);
      case 'screen-fault': {
        const fault = screenFaultOf(command, rules.plain);
        return fault && !this.fault ? this.show(fault) : undefined;
      }
      case 'dismiss-fault':
        return;
    }
  }

  private enqueue(act: () => Promise<void>): Promise<void> {
    const turn = this.queue.then(async () => {
      if (this.isClosed) return;
      try {
        await this.match.catchUp();
        await act();
      } catch (error) {
        if (error instanceof Refusal) throw error;
        if (!(error instanceof NoExample)) return this.report(error);
        this.controls.atRandom = [];
        this.tell({ type: 'no-example', move: error.move });
      } finally {
        await this.match.catchUp();
        this.planRandomMove();
        this.emit('state', this.state);
      }
    });
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  private refreshSoon(): void {
    this.gathering ??= setTimeout(() => {
      this.gathering = undefined;
      void this.enqueue(() => Promise.resolve());
    }, GATHER_MS);
  }

  /** How many seats that play by themselves may move. None do in the past, or while a fault is on show. */
  private get randomMovers(): number {
    const { room, timeline } = this.match;
    return room && !timeline.isInPast && !this.fault ? awaitedAmong(room, this.controls.atRandom).length : 0;
  }

  private planRandomMove(): void {
    if (this.nextRandomMove || this.randomMovers === 0 || this.isClosed) return;
    const play = async () => {
      this.nextRandomMove = undefined;
      if (this.randomMovers > 0) await this.match.playAtRandom(this.controls.atRandom);
    };
    const pauseMs = this.surroundings.botDelayMs ?? RANDOM_MOVE_MS / this.randomMovers;
    this.nextRandomMove = setTimeout(() => void this.enqueue(play).catch((error) => this.report(error)), pauseMs);
  }

  private tell(news: News | void): void {
    if (!news) return;
    this.news = { ...news, at: Date.now() };
    this.emit('news', news);
  }

  private show(fault: Fault): void {
    if (JSON.stringify(fault) !== JSON.stringify(this.fault)) this.emit('fault', fault);
    this.fault = fault;
    this.refreshSoon();
  }
}
