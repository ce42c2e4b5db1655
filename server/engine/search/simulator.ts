import type { Move } from '../../../shared/games/index.ts';
import { limits } from '../../../shared/limits.ts';
import type { Dice } from '../definition.ts';
import type { AnyDefinition } from '../game.ts';
import { seatsOf, turnsIn, type Position } from '../position.ts';
import { pickOne } from '../shuffled.ts';
import type { Budget } from './budget.ts';
import { payoffsByMobility, payoffsOf, type Payoffs, type Sides } from './payoffs.ts';

/** A state in which a seat has to choose. */
export interface Decision {
  state: unknown;
  seat: number;
  moves: Move[];
}

export type Situation = Decision | { payoffs: Payoffs };

/** Plays a game on from a position, with dice of its own and without views or events. */
export class Simulator {
  readonly sides: Sides;
  /** Whether chance had a part in the last `play`. */
  usedDice = false;
  private readonly game: AnyDefinition;
  private readonly position: Position;
  private readonly budget: Budget;
  private readonly dice: Dice;

  constructor(game: AnyDefinition, position: Position, dice: Dice, budget: Budget) {
    const isIn = seatsOf(position).map((seat) => !position.out.includes(seat));
    this.sides = { isIn, areAllied: !!game.cooperative || isIn.filter(Boolean).length === 1 };
    this.game = game;
    this.position = position;
    this.budget = budget;
    this.dice = (sides) => ((this.usedDice = true), dice(sides));
  }

  play({ state, seat }: Decision, move: Move): Situation {
    this.usedDice = false;
    this.budget.steps++;
    try {
      return this.nextChoice(this.game.play(state, seat, move, this.dice).state);
    } catch {
      // A room would refuse the move, so nobody gains by it. The fault is reported if it is really played.
      return { payoffs: this.sides.isIn.map(() => 0) };
    }
  }

  /** Goes through whatever happens without a choice of anyone who is still playing. */
  private nextChoice(first: unknown): Situation {
    const { game, position, dice, budget } = this;
    const { version, seats, out, steps } = position;
    let state = first;
    for (let made = 0; made < limits.automaticMoves; made++, budget.steps++) {
      const { outcome, waiting } = turnsIn(game, { version, seats, out, steps, state });
      if (outcome) return { payoffs: payoffsOf(outcome, this.sides) };
      const next = waiting[0];
      if (next?.moves.length && !out.includes(next.seat)) return { state, seat: next.seat, moves: next.moves };
      const step = next
        ? game.play(state, next.seat, pickOne(next.moves, dice), dice)
        : (game.timeOut?.(state, dice) ?? game.host?.play(state, pickOne(game.host.moves(state), dice), dice));
      if (!step || budget.spent >= 1) break;
      state = step.state;
    }
    return { payoffs: payoffsByMobility([], this.sides) };
  }
}
