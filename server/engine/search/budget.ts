/** How much a search may do. It ends at whichever limit comes first. */
export interface Allowance {
  /** Moves played in simulation. */
  steps: number;
  ms: number;
}

export class Budget {
  steps = 0;
  private readonly allowance: Allowance;
  private readonly now: () => number;
  private readonly startedAt: number;

  constructor(allowance: Allowance, now: () => number) {
    this.allowance = allowance;
    this.now = now;
    this.startedAt = now();
  }

  /** From 0 at the start to 1 when it is used up. */
  get spent(): number {
    return Math.max(this.steps / this.allowance.steps, (this.now() - this.startedAt) / this.allowance.ms);
  }
}
