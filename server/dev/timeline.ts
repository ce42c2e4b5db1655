import { limits } from '../../shared/limits.ts';
import type { RecordedStep } from './recorder.ts';

/** The steps of one match. Those after the one on show are kept until another move is made in their place. */
export class Timeline {
  steps: RecordedStep[] = [];
  index = 0;
  /** How many came before the first of `steps`. */
  forgotten = 0;

  get current(): RecordedStep | undefined {
    return this.steps[this.index];
  }

  get isInPast(): boolean {
    return this.index < this.steps.length - 1;
  }

  /** The match is now at this step. Without one, there is no match. */
  follow(step: RecordedStep | undefined): void {
    if (!step || !this.steps.includes(step)) this.endAt(step);
    this.index = step ? this.steps.indexOf(step) : 0;
  }

  private endAt(last: RecordedStep | undefined): void {
    const all: RecordedStep[] = [];
    for (let step = last; step; step = step.previous) all.push(step);
    const excess = Math.max(all.length - 1 - limits.devSteps, 0);
    this.forgotten = excess + (all.at(-1) === this.steps[0] ? this.forgotten : 0);
    this.steps = all.reverse().slice(excess);
    if (this.steps[0]) this.steps[0].previous = undefined;
  }
}
