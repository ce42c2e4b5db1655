import { isTransient, Refusal } from '../../../shared/protocol/errors.ts';
import { GameFault } from '../../engine/game.ts';
import { botTurns, pauseBefore, playBotMove, taskFor, type BotTurn } from '../intents/bot-turns.ts';
import { timeoutsOf, type Connections, type Timeout } from '../intents/timeouts.ts';
import type { Change, RoomState } from '../model/state.ts';
import { RETRY_MS, type Dependencies } from './dependencies.ts';

interface Scheduled {
  connections: Connections;
  change: (change: Change) => Promise<unknown>;
  reportFault: (fault: GameFault) => void;
}

/**
 * Runs one room's timeouts and bots while a member is connected here. Where two nodes do, the commit lets one through.
 * What fails for a passing cause is tried again. A bug is logged once, since it would only fail again.
 */
export class Scheduler {
  private room: RoomState | undefined;
  private botsOnly = false;
  private alarm: { at: number; cancel(): void } | undefined;
  /** By the name of the turn. */
  private readonly searches = new Map<string, AbortController>();
  private readonly failedTimeouts = new Set<string>();
  private readonly scheduled: Scheduled;
  private readonly dependencies: Dependencies;

  constructor(scheduled: Scheduled, dependencies: Dependencies) {
    this.scheduled = scheduled;
    this.dependencies = dependencies;
  }

  /** To be called after every change, to the room or to who is online. Without a room, everything stops. */
  review(room: RoomState | undefined, botsOnly = false): void {
    this.room = room;
    this.botsOnly = botsOnly;
    const at = room && this.nextTimeout(room)?.at;
    if (at !== this.alarm?.at) this.setAlarm(at, 0);

    const turns = room ? botTurns(room) : [];
    for (const [name, search] of this.searches) {
      if (turns.some((turn) => turn.name === name)) continue;
      search.abort();
      this.searches.delete(name);
    }
    for (const turn of turns) if (room && !this.searches.has(turn.name)) void this.playBot(room, turn);
  }

  private nextTimeout(room: RoomState): Timeout | undefined {
    if (this.botsOnly) return undefined;
    return timeoutsOf(room, this.scheduled.connections)
      .filter(({ name }) => !this.failedTimeouts.has(name))
      .reduce<Timeout | undefined>((soonest, each) => (soonest && soonest.at <= each.at ? soonest : each), undefined);
  }

  private setAlarm(at: number | undefined, leastMs: number): void {
    const { clock } = this.dependencies;
    this.alarm?.cancel();
    this.alarm =
      at === undefined
        ? undefined
        : { at, cancel: clock.after(Math.max(at - clock.now(), leastMs), () => void this.ring()) };
  }

  private async ring(): Promise<void> {
    const { alarm } = this;
    // What falls due while this waits in the queue may have a move behind it that came in time.
    const rungAt = this.dependencies.clock.now();
    let timeout: Timeout | undefined;
    // A timer can ring a moment early, and several timeouts can share a moment.
    let leastMs = 1;
    try {
      await this.scheduled.change((room, world) => {
        timeout = this.nextTimeout(room);
        return timeout && timeout.at <= rungAt ? timeout.perform(world) : room;
      });
    } catch (error) {
      this.report(error, 'A timed change failed');
      if (timeout && !isTransient(error)) this.failedTimeouts.add(timeout.name);
      else leastMs = RETRY_MS;
    }
    if (this.alarm === alarm) this.setAlarm(this.room && this.nextTimeout(this.room)?.at, leastMs);
  }

  private async playBot(room: RoomState, turn: BotTurn): Promise<void> {
    const { code, game } = room;
    const { searches, botDelayMs, clock } = this.dependencies;
    const search = new AbortController();
    const { signal } = search;
    this.searches.set(turn.name, search);
    const task = taskFor(turn, room, clock.now());
    try {
      const pauseMs = botDelayMs ?? pauseBefore(turn, room);
      const [{ move }] = await Promise.all([searches.choose(game, task, code, signal), this.wait(pauseMs, signal)]);
      const sentAt = clock.now();
      if (!signal.aborted)
        await this.scheduled.change((latest, world) => playBotMove(latest, turn, move, { ...world, sentAt }));
    } catch (error) {
      if (signal.aborted) return;
      const isBotsFault = game.plugin && error instanceof Refusal && ['illegal', 'invalid'].includes(error.code);
      const what = `${game.id}, in bots.${turn.bot.kind}(): its move was refused. ${(error as Error).message}`;
      this.report(isBotsFault ? new GameFault(`bots.${turn.bot.kind}`, what) : error, 'A bot could not move');
      if (!isTransient(error)) return;
      await this.wait(RETRY_MS, signal);
    }
    // The turn is still open: its move failed, or the game asks the same seat again.
    if (signal.aborted) return;
    this.searches.delete(turn.name);
    this.review(this.room, this.botsOnly);
  }

  private report(err: unknown, what: string): void {
    const { log } = this.dependencies;
    if (err instanceof GameFault) this.scheduled.reportFault(err);
    else if (isTransient(err)) log.warn({ room: this.room?.code, err }, `${what}, and will be tried again`);
    else log.error({ room: this.room?.code, err }, what);
  }

  private wait(ms: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      if (signal.aborted) return resolve();
      const cancel = this.dependencies.clock.after(ms, finish);
      signal.addEventListener('abort', finish);
      function finish() {
        cancel();
        signal.removeEventListener('abort', finish);
        resolve();
      }
    });
  }
}
