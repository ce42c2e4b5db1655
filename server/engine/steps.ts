import type { Dice, GameDefinition, Step } from './definition.ts';
import { offerFor } from '../../shared/games/offers.ts';

type Kind = { type: string };
type Rules<State, Move extends Kind, Event extends Kind> = Pick<
  GameDefinition<State, Move, unknown, Event>,
  'waiting' | 'play' | 'extraMoves'
>;

/** Whether the question that `mover` has answered, or has left, stays open for the others. */
function staysOpen(before: { seat: number }[], after: () => { seat: number }[], mover: number): boolean {
  const others = before.map(({ seat }) => seat).filter((seat) => seat !== mover);
  const still = others.length > 0 ? after() : [];
  return still.length > 0 && still.every(({ seat }) => others.includes(seat));
}

/** A step that `mover` has caused in `before`, with nothing left out. */
export function wholeStep<State, Move extends Kind, Event extends Kind>(
  rules: Rules<State, Move, Event>,
  before: State,
  mover: number,
  { state, events = [], sameDecision }: Step<State, Event>,
): Required<Step<State, Event>> {
  sameDecision ??= staysOpen(rules.waiting(before), () => rules.waiting(state), mover);
  return { state, events, sameDecision };
}

export function playWhole<State, Move extends Kind, Event extends Kind>(
  rules: Rules<State, Move, Event>,
  before: State,
  seat: number,
  move: Move,
  dice: Dice,
): Required<Step<State, Event>> {
  const step = rules.play(before, seat, move, dice);
  if (step.sameDecision !== undefined || !rules.extraMoves) return wholeStep(rules, before, seat, step);
  const [was, is] = [rules.waiting(before), rules.waiting(step.state)];
  const isExtra = !offerFor(move, was.find((each) => each.seat === seat)?.moves ?? []);
  const changesNoTurn = was.length === is.length && was.every((each, place) => each.seat === is[place]?.seat);
  return wholeStep(rules, before, seat, isExtra && changesNoTurn ? { ...step, sameDecision: true } : step);
}

export function pickOne<Item>(items: Item[], dice: Dice): Item {
  const item = items.length > 0 ? items[dice(items.length)] : undefined;
  if (item === undefined) throw new Error('A seat is waited for, but has no move to choose from.');
  return item;
}

/** Each waiting seat plays a random move, unless one before it has closed the question. */
export function playForLateSeats<State, Move extends Kind, Event extends Kind>(
  rules: Rules<State, Move, Event>,
  start: State,
  dice: Dice,
): Step<State, Event> {
  let state = start;
  const events: Required<Step<State, Event>>['events'] = [];
  for (const { seat } of rules.waiting(start)) {
    const moves = rules.waiting(state).find((waiting) => waiting.seat === seat)?.moves;
    if (!moves) continue;
    const step = playWhole(rules, state, seat, pickOne(moves, dice), dice);
    state = step.state;
    events.push(...step.events);
    if (!step.sameDecision) break;
  }
  return { state, events };
}
