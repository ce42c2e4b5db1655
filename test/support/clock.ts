import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Clock } from '../../server/rooms/live/dependencies.ts';

/** Time that passes only when a test says so. */
export class ManualClock implements Clock {
  private time = Date.UTC(2030, 0, 1);
  private timers: { at: number; action: () => void }[] = [];

  /** How far the calendar is ahead of the steady clock, as after a laptop has slept. */
  dateAhead = 0;

  now = () => this.time;
  date = () => this.time + this.dateAhead;

  after = (ms: number, action: () => void) => {
    const timer = { at: this.time + ms, action };
    this.timers.splice(this.timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return () => void (this.timers = this.timers.filter((other) => other !== timer));
  };

  get pending(): number {
    return this.timers.length;
  }

  /** Rings each timer that falls due, and lets what it started finish before the next. */
  async pass(ms: number): Promise<void> {
    const end = this.time + ms;
    for (await nextTurn(); this.timers[0]?.at <= end; await nextTurn()) {
      const [timer] = this.timers.splice(0, 1);
      this.time = Math.max(this.time, timer.at);
      timer.action();
    }
    this.time = end;
  }
}
