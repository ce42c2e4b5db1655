import type { Draw } from '../../server/games/connect-four/strategy/draws.ts';

// These must agree with assembly/features.ts and assembly/network.ts.
const ROWS = 1730;
const FIRST_OUTPUT_ROW = 1728;
const NEURONS = 32;
/** The solver's weights are 16-bit integers, in units of one over this. */
const SCALE = 256;
/** A move that proves a bound in half the work is to be preferred 2 ** SHARPNESS times as often. */
const SHARPNESS = 2;

/** The network that orders moves, in floating point, learning by stochastic gradient descent on a softmax of the moves. */
export class Learner {
  readonly #weights: Float32Array;
  readonly #shared = new Float32Array(NEURONS);
  readonly #moves = Array.from({ length: 7 }, () => ({ sums: new Float32Array(NEURONS), rows: 0, odds: 0, merit: 0 }));

  constructor(draw: Draw) {
    this.#weights = Float32Array.from({ length: ROWS * NEURONS }, (_, at) =>
      at < FIRST_OUTPUT_ROW * NEURONS ? 0.1 * (draw() - 0.5) : at % 2 ? 0.3 : -0.3,
    );
  }

  toBytes(): Uint8Array {
    return new Uint8Array(Int16Array.from(this.#weights, (weight) => Math.round(weight * SCALE)).buffer);
  }

  /** Returns the cross-entropy before the step. */
  learn(lesson: Uint16Array, rate: number): number {
    const weights = this.#weights;
    const output = (FIRST_OUTPUT_ROW + (lesson[0] ?? 0)) * NEURONS;
    const moves = this.#moves.slice(0, lesson[1]);
    let at = this.#addRows(this.#shared.fill(0), lesson, 2);
    let allOdds = 0;
    let allMerit = 0;
    for (const move of moves) {
      const cost = lesson[at] ?? 0;
      move.merit = cost ? (cost + 1) ** -SHARPNESS : 0;
      move.rows = at + 1;
      move.sums.set(this.#shared);
      at = this.#addRows(move.sums, lesson, move.rows);
      let promise = 0;
      for (let n = 0; n < NEURONS; n++) {
        const sum = move.sums[n] ?? 0;
        promise += 0.5 * (sum + Math.abs(sum)) * (weights[output + n] ?? 0);
      }
      move.odds = Math.exp(promise);
      allOdds += move.odds;
      allMerit += move.merit;
    }

    let loss = 0;
    const sharedSteps = this.#shared.fill(0);
    for (const { sums, rows, odds, merit } of moves) {
      loss -= (merit / allMerit) * Math.log(odds / allOdds);
      const step = rate * (merit / allMerit - odds / allOdds);
      for (let n = 0; n < NEURONS; n++) {
        const sum = sums[n] ?? 0;
        const weight = weights[output + n] ?? 0;
        const activeStep = step * Number(sum > 0);
        weights[output + n] = weight + 0.1 * activeStep * sum;
        sums[n] = activeStep * weight;
        sharedSteps[n] = (sharedSteps[n] ?? 0) + activeStep * weight;
      }
      this.#stepRows(sums, lesson, rows);
    }
    this.#stepRows(sharedSteps, lesson, 2);
    return loss;
  }

  /** Adds up the list of rows at `start` in the lesson, and returns where the list ends. */
  #addRows(sums: Float32Array, lesson: Uint16Array, start: number): number {
    const weights = this.#weights;
    const end = start + 1 + (lesson[start] ?? 0);
    for (let at = start + 1; at < end; at++) {
      const row = (lesson[at] ?? 0) * NEURONS;
      for (let n = 0; n < NEURONS; n++) sums[n] = (sums[n] ?? 0) + (weights[row + n] ?? 0);
    }
    return end;
  }

  #stepRows(steps: Float32Array, lesson: Uint16Array, start: number): void {
    const weights = this.#weights;
    const end = start + 1 + (lesson[start] ?? 0);
    for (let at = start + 1; at < end; at++) {
      const row = (lesson[at] ?? 0) * NEURONS;
      for (let n = 0; n < NEURONS; n++) weights[row + n] = (weights[row + n] ?? 0) + (steps[n] ?? 0);
    }
  }
}
