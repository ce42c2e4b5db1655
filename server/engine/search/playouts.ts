import type { Dice } from '../definition.ts';
import { pickOne } from '../shuffled.ts';
import type { Budget } from './budget.ts';
import { meanOf, type History, type Tally } from './history.ts';
import { payoffsByMobility, type Payoffs } from './payoffs.ts';
import type { Decision, Simulator, Situation } from './simulator.ts';

/** Each move of a playout is the best, by its history, of this many that are picked at random. */
const CANDIDATES = 3;
/** The most of a search's budget that one playout may take. */
const LARGEST_SHARE = 1 / 8;
const MOST_STEPS = 2000;
/** A draw that comes this late says nothing about where it began. */
const AIMLESS_STEPS = 150;
/** Playouts are cut short once this many, and two for each that was of use, have been in vain. */
const PATIENCE = 3;
const SHORT_ROUNDS = 2;

/** Values a position by playing on from it: to the end, or only for a few moves in a game that hardly ends by chance. */
export class Playouts {
  private patience = PATIENCE;
  private readonly simulator: Simulator;
  private readonly history: History;
  private readonly dice: Dice;
  private readonly budget: Budget;

  constructor(simulator: Simulator, history: History, dice: Dice, budget: Budget) {
    this.simulator = simulator;
    this.history = history;
    this.dice = dice;
    this.budget = budget;
  }

  /** Adds the moves that it makes to `played`. */
  run(start: Decision, played: Tally[]): Payoffs {
    const { simulator, budget } = this;
    const { isIn, areAllied } = simulator.sides;
    const shortSteps = SHORT_ROUNDS * isIn.length;
    const isShort = this.patience <= 0;
    const mostSpent = Math.min(budget.spent + LARGEST_SHARE, 1);
    const offered = isIn.map(() => 0);
    let here: Situation = start;
    let steps = 0;
    for (; 'moves' in here && steps < (isShort ? shortSteps : MOST_STEPS) && budget.spent < mostSpent; steps++) {
      if (steps < shortSteps) offered[here.seat] = Math.max(offered[here.seat] ?? 0, here.moves.length);
      const { move, tally } = this.pick(here);
      played.push(tally);
      here = simulator.play(here, move);
    }
    const payoffs = 'payoffs' in here ? here.payoffs : undefined;
    const wasInVain = !payoffs || (steps > AIMLESS_STEPS && !areAllied && new Set(payoffs).size === 1);
    if (!isShort) this.patience += wasInVain ? -1 : 2;
    return payoffs ?? payoffsByMobility(offered, simulator.sides);
  }

  private pick({ seat, moves }: Decision) {
    let move = pickOne(moves, this.dice);
    let tally = this.history.of(seat, move);
    for (let seen = 1; seen < Math.min(CANDIDATES, moves.length); seen++) {
      const rival = pickOne(moves, this.dice);
      const rivals = this.history.of(seat, rival);
      if (meanOf(rivals) > meanOf(tally)) [move, tally] = [rival, rivals];
    }
    return { move, tally };
  }
}
