// A step: an action goes to a game, and comes back as everything that follows from it.
import type { GameEvent, Move } from '../../shared/games/index.ts';
import { limits } from '../../shared/limits.ts';
import type { Direction } from '../../shared/protocol/room.ts';
import { refuse } from '../../shared/text/refuse.ts';
import type { Dice, Step } from './definition.ts';
import { GameFault, type AnyDefinition } from './game.ts';
import { awaitedIn, factsOf, turnsIn, type Facts, type Position, type Turns } from './position.ts';
import { lineAfter, rewound } from './rewind.ts';
import { pickOne } from './shuffled.ts';

interface Play {
  seat: number;
  move: Move;
  /** Nobody was waiting for it. */
  isExtra?: boolean;
}

/** A move here is one that the game has offered. */
export type Action =
  | ({ type: 'move' } & Play)
  | { type: 'host-move'; move: Move }
  | { type: 'audience-move'; watcher: string; move: Move }
  | { type: 'resign'; seat: number }
  | { type: 'time-out' | 'close-vote' | 'skip-absent' }
  | { type: Direction; seats: number[] };

/** A position, and the seats that it waits for. */
export interface Before {
  position: Position;
  awaited: number[];
  /** Whom to tell of a fault that shows only after the step. */
  room?: string;
}

export interface Described {
  position: Position;
  facts: Facts;
}

export interface StepResult extends Described {
  /** An event with `to` is a secret of those seats. */
  events: (GameEvent & { to?: number[] })[];
  /** The question stays open for the other seats, as after all but the last ballot of a vote. */
  sameDecision: boolean;
  restartTimer?: boolean;
}

/** A step that more moves may yet be added to, so its position has not been viewed. */
type Progress = Omit<StepResult, 'facts'> & Before & { turns: Turns };

function arriveAt(game: AnyDefinition, position: Position): Progress {
  const turns = turnsIn(game, position);
  return { position, turns, awaited: awaitedIn(turns), events: [], sameDecision: false };
}

/** `staysOpen` is asked where the game does not say whether the decision is the same. */
function follow(
  game: AnyDefinition,
  { version, seats, out, steps }: Position,
  { state, events = [], sameDecision, restartTimer }: Step<unknown, GameEvent>,
  staysOpen?: (awaited: number[]) => boolean,
): Progress {
  const after = arriveAt(game, { version, seats, out, steps: steps + 1, state });
  return { ...after, events, sameDecision: sameDecision ?? staysOpen?.(after.awaited) ?? false, restartTimer };
}

/** Whether the question that `mover` has answered, or has left, is still put to some of the others and nobody else. */
const othersStillAsked = (before: number[], after: number[], mover: number) =>
  after.length > 0 && after.every((seat) => seat !== mover && before.includes(seat));

const areSame = (before: number[], after: number[]) => String(after) === String(before);

function playMove(game: AnyDefinition, before: Before, { seat, move, isExtra }: Play, dice: Dice): Progress {
  const { position, awaited } = before;
  const staysOpen = (after: number[]) =>
    (!!isExtra && areSame(awaited, after)) || othersStillAsked(awaited, after, seat);
  return follow(game, position, game.play(position.state, seat, move, dice), staysOpen);
}

/** As `playMove`, and the move joins the line of those that can be taken back, unless it used the dice. */
function playOnLine(game: AnyDefinition, before: Before, play: Play, dice: Dice): Progress {
  let usedDice = false;
  const after = playMove(game, before, play, (sides) => ((usedDice = true), dice(sides)));
  return usedDice
    ? after
    : { ...after, position: { ...after.position, line: lineAfter(game, before.position, play.seat, play.move) } };
}

/** Adds a random move of a seat that is waited for. */
function playAtRandom(game: AnyDefinition, sofar: Progress, seat: number, dice: Dice): Progress {
  const moves = sofar.turns.waiting.find((each) => each.seat === seat)?.moves ?? [];
  const next = playMove(game, sofar, { seat, move: pickOne(moves, dice) }, dice);
  return {
    ...next,
    events: [...sofar.events, ...next.events],
    sameDecision: sofar.sameDecision && next.sameDecision,
    restartTimer: next.restartTimer ?? sofar.restartTimer,
  };
}

/** Each waiting seat plays a random move, unless one before it has closed the question. */
function playForLateSeats(game: AnyDefinition, { position, awaited }: Before, dice: Dice): Progress {
  return awaited.reduce(
    (sofar, seat) =>
      sofar.sameDecision && sofar.awaited.includes(seat) ? playAtRandom(game, sofar, seat, dice) : sofar,
    { ...arriveAt(game, position), sameDecision: true } as Progress,
  );
}

/** Carries a step on with random moves for as long as a seat that has resigned is waited for. */
function playForResigned(game: AnyDefinition, first: Progress, dice: Dice): Progress {
  let sofar = first;
  for (let made = 0; made <= limits.automaticMoves; made++) {
    const seat = sofar.awaited.find((each) => first.position.out.includes(each));
    if (seat === undefined) return sofar;
    sofar = playAtRandom(game, sofar, seat, dice);
  }
  throw new Error(`Seats that have resigned were asked for ${limits.automaticMoves} moves in a row.`);
}

function resign(game: AnyDefinition, { position, awaited }: Before, seat: number, dice: Dice): Progress {
  const left = { ...position, out: [...position.out, seat].sort((one, other) => one - other), line: undefined };
  if (game.resign) {
    return follow(game, left, game.resign(left.state, seat, dice), (after) => othersStillAsked(awaited, after, seat));
  }
  const after = arriveAt(game, left);
  return { ...after, sameDecision: !after.turns.outcome };
}

function act(game: AnyDefinition, before: Before, action: Action, dice: Dice): Progress {
  const { position } = before;
  const { state } = position;
  switch (action.type) {
    case 'move': {
      const play = game.takebacks && !game.rewind ? playOnLine : playMove;
      return play(game, before, action, dice);
    }
    case 'host-move':
      return follow(game, position, game.host?.play(state, action.move, dice) ?? refuse('illegal', 'no-host-moves'));
    case 'audience-move': {
      const played = game.audience?.play(state, action.watcher, action.move, dice);
      const staysOpen = (after: number[]) => after.length > 0 && areSame(before.awaited, after);
      return follow(game, position, played ?? refuse('illegal', 'no-audience-moves'), staysOpen);
    }
    case 'close-vote':
      return follow(game, position, game.votes?.close(state, dice) ?? refuse('illegal', 'no-votes-yet'));
    case 'skip-absent':
      return follow(game, position, game.absence?.skip(state, dice) ?? refuse('illegal', 'illegal-move'));
    case 'resign':
      return resign(game, before, action.seat, dice);
    case 'time-out': {
      const after = game.timeOut
        ? follow(game, position, game.timeOut(state, dice))
        : playForLateSeats(game, before, dice);
      // A decision that stayed open would keep its deadline, and time out again at once.
      return { ...after, sameDecision: false };
    }
    case 'undo':
    case 'redo':
      return arriveAt(
        game,
        rewound(game, position, action.type, action.seats) ?? refuse('illegal', `nothing-to-${action.type}`),
      );
  }
}

/** A cell written as `to: [row, column]` would be taken for two seats, and the others would never see its event. */
function requireReceivers(events: StepResult['events'], seats: number): void {
  const event = events.find(({ to }) => to?.length === 2 && to.some((seat) => seat >= seats));
  if (!event) return;
  throw new GameFault(
    'step',
    `The event "${event.type}" is sent to a seat that is not there. Its "to" lists the seats that get it, ` +
      'so call a place on a board "cell".',
  );
}

export function step(game: AnyDefinition, before: Before, action: Action, dice: Dice): StepResult {
  const after = playForResigned(game, act(game, before, action, dice), dice);
  const { position, turns, events, sameDecision, restartTimer } = after;
  requireReceivers(events, position.seats);
  return { position, facts: factsOf(game, position, turns), events, sameDecision, restartTimer };
}

export const describe = (game: AnyDefinition, position: Position): Described => ({
  position,
  facts: factsOf(game, position, turnsIn(game, position)),
});
