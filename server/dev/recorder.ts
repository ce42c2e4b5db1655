import { randomUUID } from 'node:crypto';
import type { Controls, Roll } from '../../shared/dev/state.ts';
import { seededDice } from '../chance.ts';
import type { InstalledGame } from '../engine/game.ts';
import type { Position } from '../engine/position.ts';
import type { Request, Setup } from '../engine/runner.ts';
import type { Described, StepResult } from '../engine/step.ts';
import type { FixableDice, FixedRolls } from '../plugins/sandbox/fixed-dice.ts';

/** All that the dice of one step follow from. */
export interface Luck {
  seed: string;
  forced: number[];
}

/** A step of a match, with enough to take it again under other rules. A match from a save file has no `cause`. */
export interface RecordedStep extends Described, Partial<Pick<StepResult, 'events'>> {
  cause?: { setup: Setup; luck: Luck } | { request: Request; luck: Luck };
  previous?: RecordedStep;
  rolls: Roll[];
  attached?: Record<string, string>;
}

/** Rolls for a game as its author has asked, and remembers how each position came about. */
export class Recorder {
  private readonly steps = new WeakMap<Position, RecordedStep>();
  private readonly controls: Controls;

  constructor(controls: Controls) {
    this.controls = controls;
  }

  /** The game with every step recorded, which is how rooms are given it. */
  recording(game: InstalledGame): InstalledGame {
    const runner: InstalledGame['runner'] = {
      ...game.runner,
      setUp: (setup) => this.withLuck(0, (luck) => this.setUp(game, setup, luck)),
      step: (before, request) =>
        this.withLuck(before.position.steps + 1, (luck) =>
          this.record({ request, luck }, (dice) => game.runner.step(before, request, dice), before.position),
        ),
    };
    return { ...game, runner };
  }

  stepAt({ position, facts }: Described): RecordedStep {
    const step = this.steps.get(position) ?? { position, facts, rolls: [] };
    this.steps.set(position, step);
    return step;
  }

  /** Replaces a step's position and facts with those that the edited rules give. */
  update(step: RecordedStep, { position, facts }: Described): void {
    this.steps.set(position, Object.assign(step, { position, facts }));
  }

  setUp(game: InstalledGame, setup: Setup, luck: Luck): Promise<Described> {
    return this.record({ setup, luck }, (dice) => game.runner.setUp(setup, dice));
  }

  async record<Result extends Described>(
    cause: NonNullable<RecordedStep['cause']>,
    act: (dice: FixableDice) => Result | Promise<Result>,
    from?: Position,
  ): Promise<Result> {
    const fixed: FixedRolls = { forced: cause.luck.forced, rolls: [] };
    const result = await act(Object.assign(seededDice(cause.luck.seed), { fixed }));
    this.steps.set(result.position, { ...result, cause, rolls: fixed.rolls, previous: from && this.steps.get(from) });
    return result;
  }

  /** With a seed, luck goes by the number of the step, so that going back and playing on meets the same again. */
  private async withLuck<Result extends Described>(number: number, act: (luck: Luck) => Promise<Result>) {
    const { seed, forcedRolls: forced } = this.controls;
    const result = await act({ seed: seed ? `${seed} ${number}` : randomUUID(), forced });
    if (this.controls.forcedRolls === forced)
      this.controls.forcedRolls = forced.slice(this.stepAt(result).rolls.length);
    return result;
  }
}
