import type { Controls, News } from '../../shared/dev/state.ts';
import type { Options } from '../../shared/games/index.ts';
import { fairDice, seededDice } from '../chance.ts';
import type { InstalledGame } from '../engine/game.ts';
import { requireRunning, timeOut } from '../engine/match/match.ts';
import { reseat } from '../rooms/model/seats.ts';
import type { RoomState, World } from '../rooms/model/state.ts';
import { beginMatch, firstTable, turnOf, withMatch } from '../rooms/model/tables.ts';
import type { RoomService } from '../rooms/service.ts';
import { attempt, canGoOn, optionsUnder, withEdition, withSteps, withTimer } from './changes.ts';
import { DevRoom } from './dev-room.ts';
import { withRandomMove } from './random-move.ts';
import type { Recorder } from './recorder.ts';
import { replay } from './replay.ts';
import { Timeline } from './timeline.ts';
import { viewDevRoom } from './view.ts';

/** One edition of the game. Rooms are given `recorded`, and a replay, which has its own dice, uses `plain`. */
export interface Rules {
  plain: InstalledGame;
  recorded: InstalledGame;
}

/** The match that the author's page shows, and all that can be done to it. Call one method at a time. */
export class DevMatch {
  readonly timeline = new Timeline();
  /** As of the last `catchUp`. */
  room: RoomState | undefined;
  private devRoom: DevRoom | undefined;
  private readonly rooms: RoomService;
  private readonly recorder: Recorder;
  private readonly controls: Controls;
  private readonly onChange: () => void;

  constructor(rooms: RoomService, recorder: Recorder, controls: Controls, onChange: () => void) {
    this.rooms = rooms;
    this.recorder = recorder;
    this.controls = controls;
    this.onChange = onChange;
  }

  view() {
    return viewDevRoom(this.room, this.devRoom?.devices ?? [], this.timeline);
  }

  /** Takes in what the devices have done. After a step back the timer stops, as a time-out would replace the later moves. */
  async catchUp(): Promise<void> {
    const { timeline } = this;
    const follow = (room: RoomState) => {
      const { match } = firstTable(room);
      const step = match ? this.recorder.stepAt(match) : undefined;
      timeline.follow(step);
      return step ? withTimer(room, step, this.controls.runsTimers && !timeline.isInPast) : room;
    };
    // The author may have deleted the room.
    this.room = await attempt(() => this.devRoom?.change(follow));
    if (!this.room) timeline.follow(undefined);
  }

  async start({ recorded: game }: Rules, wanted: { seats?: number; options?: Options } = {}): Promise<void> {
    const { room: before } = this;
    const { min, max } = game.seats;
    const seats = Math.min(Math.max(wanted.seats ?? this.devRoom?.players.length ?? 2, min), max);
    const options = wanted.options
      ? await game.runner.readOptions(wanted.options)
      : await optionsUnder(game, before ?? { game, options: {} });
    const isReusable = before && !before.tournament && this.devRoom?.seatsIn(before)?.length === seats;
    const devRoom = isReusable && this.devRoom ? this.devRoom : await this.openRoom(game, seats);
    if (game.hasAudience) await devRoom.addWatcher();
    await devRoom.change((room, world) =>
      beginMatch(reseat({ ...room, game, options }, devRoom.seatsIn(room) ?? []), 0, world),
    );
  }

  /** Carries on under new rules: from the same state, or else from the same moves. */
  async changeRules(rules: Rules, hadFault: boolean): Promise<News> {
    const { room: before, devRoom } = this;
    const { recorded: game } = rules;
    let isKept = false;
    await devRoom?.change(async (old, world) => {
      const room = await withEdition(old, game, world, hadFault);
      const [was, is] = [firstTable(old).match, firstTable(room).match];
      isKept = was !== is;
      if (was && is && isKept) this.recorder.update(this.recorder.stepAt(was), is);
      return room;
    });
    const isInLobby = !this.timeline.current;
    if (!before || !canGoOn(before, game) || (isInLobby && hadFault)) {
      await this.start(rules);
      return { type: isInLobby ? 'reloaded' : 'restarted' };
    }
    if (game.hasAudience) await devRoom?.addWatcher();
    if (isInLobby || isKept) return { type: isInLobby ? 'reloaded' : 'kept' };
    await this.catchUp();
    return this.rebuild(rules, this.timeline.index);
  }

  async goTo(rules: Rules, index: number): Promise<News | undefined> {
    const step = this.timeline.steps[index];
    if (!step) return undefined;
    const opened = await attempt(() => rules.plain.runner.open(step.position));
    if (!opened) return this.rebuild(rules, index);
    this.recorder.update(step, opened);
    await this.devRoom?.change((room, world) => withSteps(room, this.timeline.steps.slice(0, index + 1), world));
    return undefined;
  }

  /** Plays the same moves from the start, and shows the step at `index`, or the last that the rules still allow. */
  async replay(rules: Rules, index = this.timeline.index): Promise<News> {
    const { steps: before } = this.timeline;
    const steps = await replay(before, rules.plain, this.room?.options ?? {}, this.recorder);
    if (steps.length === 0) {
      await this.start(rules);
      return { type: 'restarted' };
    }
    await this.devRoom?.change((room, world) => withSteps(room, steps.slice(0, index + 1), world));
    this.timeline.follow(steps.at(-1));
    return steps.length < before.length ? { type: 'cut', kept: steps.length - 1 } : { type: 'replayed' };
  }

  async playAtRandom(members?: string[]): Promise<void> {
    const { seed } = this.controls;
    await this.devRoom?.change((room, world) => {
      const dice = seed ? seededDice(`${seed} choice ${firstTable(room).match?.position.steps}`) : fairDice;
      return withRandomMove(room, world, dice, members);
    });
  }

  async runOutOfTime(): Promise<void> {
    await this.devRoom?.change(async (room: RoomState, world: World) => {
      const { match } = firstTable(room);
      if (!match) return room;
      requireRunning(match);
      return withMatch(room, 0, await timeOut(match, turnOf(room, world)));
    });
  }

  /** For a state that the rules cannot show. */
  private async rebuild(rules: Rules, index: number): Promise<News> {
    const news = await this.replay(rules, index);
    return news.type === 'replayed' ? { type: 'rebuilt' } : news;
  }

  private async openRoom(game: InstalledGame, seats: number): Promise<DevRoom> {
    const { devRoom: old, controls } = this;
    const devRoom = new DevRoom(this.rooms, this.onChange);
    await devRoom.open(game, seats);
    // A new seat plays at random if the last one did.
    const wasRandom = (seat: number) =>
      controls.atRandom.includes((old?.players[seat] ?? old?.players.at(-1))?.member ?? '');
    controls.atRandom = devRoom.players.filter((_, seat) => wasRandom(seat)).map(({ member }) => member);
    old?.leave();
    return (this.devRoom = devRoom);
  }
}
