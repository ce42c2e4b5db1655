import { Refusal } from '../../../shared/protocol/errors.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { diceFrom, drawsFor } from '../draws.ts';
import type { Dice } from '../definition.ts';
import type { AnyDefinition, GameFault } from '../game.ts';
import { awaitedIn } from '../position.ts';
import { processorMs } from '../processor-time.ts';
import { shuffled } from '../shuffled.ts';
import { step, type Action, type Described } from '../step.ts';

const ATTEMPTS = 3;
const MOST_STEPS = 200;
const LONGEST_CAUSE = 200;
const FEWEST_STEPS = 3;
/** Past those, the most processor time. A built-in game is tried on the server's own thread. */
const [PLUGIN_MS, BUILT_IN_MS] = [500, 10];

/** What could carry the match on. Nothing, if only moves that have to be typed could. */
function actionsIn(game: AnyDefinition, { facts }: Described): Action[] {
  const { waiting, extraMoves = [], hostMoves = [], timeLimit } = facts;
  const isListed = (action: Action) => !('move' in action && game.moveSchemas?.[action.move.type]);
  if (waiting.some(({ moves }) => moves.length > 0)) {
    const offers = waiting.flatMap(({ seat, moves }) => moves.map((move): Action => ({ type: 'move', seat, move })));
    return offers.every(isListed) ? offers : [{ type: 'time-out' }];
  }
  if (timeLimit !== undefined && game.timeOut) return [{ type: 'time-out' }];
  const optional = [
    ...extraMoves.flatMap(({ seat, moves }) =>
      moves.map((move): Action => ({ type: 'move', seat, move, isExtra: true })),
    ),
    ...hostMoves.map((move): Action => ({ type: 'host-move', move })),
  ];
  if (optional.length === 0 && !facts.audienceMoves) throw new Error('It has no outcome, and nobody has a move.');
  return optional.every(isListed) ? optional : [];
}

/** Plays at random, and throws on reaching a position in which every move fails. */
function playOn(game: AnyDefinition, start: Described, dice: Dice, isLate: () => boolean): void {
  let match: Described | undefined = start;
  for (let steps = 0; match && !match.facts.outcome && steps < MOST_STEPS; steps++) {
    const before = { position: match.position, awaited: awaitedIn(match.facts) };
    const actions = shuffled(actionsIn(game, match), dice);
    match = undefined;
    for (const [tried, action] of actions.entries()) {
      if (steps >= FEWEST_STEPS && isLate()) return;
      try {
        match = step(game, before, action, dice);
        break;
      } catch (error) {
        // One of Parlour's limits is no sign of a damaged state.
        if (error instanceof Refusal) return;
        if (tried === actions.length - 1) throw error;
      }
    }
  }
}

/**
 * Refuses a state that the game cannot show, or from which every attempt at playing on comes to a dead end. A single
 * move that fails is the game's own fault, and no reason to lose a save.
 */
export function requirePlayable(game: AnyDefinition, open: () => Described): Described {
  const dice = diceFrom(drawsFor(0, ''));
  const endsAt = processorMs() + (game.unguarded ? PLUGIN_MS : BUILT_IN_MS);
  for (let attempt = 1; ; attempt++) {
    try {
      const start = open();
      playOn(game, start, dice, () => processorMs() > endsAt);
      return start;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (attempt === ATTEMPTS) refuse('invalid', 'state-unplayable', { cause: causeOf(error) });
    }
  }
}

/** It may quote the file, so it is kept short and plain. */
function causeOf(error: unknown): string {
  const { message, method } = error as Partial<GameFault>;
  const text = String(message)
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ')
    .slice(0, LONGEST_CAUSE);
  return method && !text.startsWith(method) ? `${method}(): ${text}` : text;
}
