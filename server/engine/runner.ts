import type { Analysis, Move, Options, Question } from '../../shared/games/index.ts';
import type { Reason } from '../../shared/protocol/errors.ts';
import { refuse } from '../../shared/text/refuse.ts';
import { takeAttachments } from './attachments.ts';
import { chooseMove, type Choice, type MoveTask } from './bots.ts';
import type { Dice, Phrases, SaveLine } from './definition.ts';
import type { AnyDefinition, Assets, SearchContext } from './game.ts';
import { schemaCheck, type Check } from './json-schema.ts';
import { startingAt, upToDate, type Position } from './position.ts';
import { positionFormat } from './saves/position-format.ts';
import { describe, step, type Action, type Before, type Described, type StepResult } from './step.ts';

export interface Setup {
  seats: number;
  options: Options;
  hostName: string;
  phrases?: Phrases;
}

/** `sent` is a move as it came, which may have more fields than the offer that it takes up. */
export type Request = Action & { sent?: Move };

/** Everything that is ever asked of a game. Dice and assets aside, only plain values go in and come out. */
export interface Runner {
  /** Fills in the defaults, or refuses. */
  readOptions(options: Options): Options;
  setUp(setup: Setup, dice: Dice): Described;
  /** For a position that was stored, perhaps by an earlier version of the game. */
  open(position: Position): Described;
  /** `attached` has the texts of new attachments, by id. */
  step(before: Before, request: Request, dice: Dice): StepResult & { attached?: Record<string, string> };
  whyNot(position: Position, seat: number, move: Move): Reason | undefined;
  writeSave(position: Position): string[];
  /** Refuses lines that play could not have led to. */
  readSave(lines: SaveLine[], seats: number): Described;
  chooseMove(task: MoveTask, context: SearchContext): Choice;
  analyse(question: Question, assets: Assets): Analysis;
}

/** The check fills in defaults, so it is given a copy. */
function fitted<Value>(value: Value, check: Check): Value {
  const copy = structuredClone(value);
  const message = check(copy);
  return message ? refuse('invalid', { message }) : copy;
}

export function runnerOf(game: AnyDefinition): Runner {
  const { moveSchemas = {}, attachments = [] } = game;
  const moveChecks = new Map(Object.entries(moveSchemas).map(([type, each]) => [type, schemaCheck(each, 'The move')]));
  const checkOptions = schemaCheck({ type: 'object', unevaluatedProperties: false, ...game.options }, 'The options');
  const format = positionFormat(game);

  function whyNot({ state }: Position, seat: number, move: Move): Reason | undefined {
    const reason = game.whyNot?.(state, seat, move) || undefined;
    return typeof reason === 'string' ? { message: reason } : reason;
  }

  return {
    readOptions: (options) => fitted(options, checkOptions),
    setUp: (setup, dice) => describe(game, startingAt(game, setup.seats, game.setup({ ...setup, dice }))),
    open: (position) => describe(game, upToDate(game, position)),

    // A game is handed a listed move as it offered it, so a sender can add nothing.
    step(before, request, dice) {
      const check = 'move' in request && moveChecks.get(request.move.type);
      if (!check) return step(game, before, request, dice);
      const [move, attached] = takeAttachments(fitted(request.sent ?? request.move, check), attachments, dice);
      const objection = request.type === 'move' && whyNot(before.position, request.seat, move);
      return objection ? refuse('illegal', objection) : { ...step(game, before, { ...request, move }, dice), attached };
    },

    whyNot,
    writeSave: format.write,
    readSave: format.read,
    chooseMove: (task, context) => chooseMove(game, task, context),
    analyse: (question, assets) =>
      (game.analysis?.answer(question as never, assets) as Analysis | undefined) ?? refuse('illegal', 'no-analysis'),
  };
}
