// How a phase is answered, and what follows when it closes.
import type { Chapter, Event, Move, Vote } from '../../../shared/games/wolves-at-the-door/schemas.ts';
import { leaders } from '../../../shared/games/wolves-at-the-door/tally.ts';
import type { Dice } from '../../engine/definition.ts';
import { patienceLeft, winningSide } from './ending.ts';
import { isWolf, living, roleOf, undecided, type State, type Step } from './state.ts';

/** Whom a seat chose in the last night that has ended. */
export const lastChoice = ({ nights }: State, seat: number) => nights.at(-1)?.choices[seat] ?? undefined;

export function choiceOf({ answers }: State, seat: number): number | undefined {
  const answer = answers[seat];
  return typeof answer === 'number' ? answer : undefined;
}

function mayChooseAtNight(state: State, seat: number, target: number): boolean {
  if (isWolf(state, seat)) return !isWolf(state, target);
  return state.roles[seat] !== 'healer' || target !== lastChoice(state, seat);
}

/** What a living seat may answer, or change its answer to. */
export function answersFor(state: State, seat: number): Move[] {
  if (state.phase === 'roles') return state.answers[seat] === null ? [{ type: 'ready' }] : [];
  const isDay = state.phase === 'day';
  const choices = living(state)
    .filter((target) => target !== seat && (isDay || mayChooseAtNight(state, seat, target)))
    .map((target): Move => ({ type: 'choose', seat: target }));
  return isDay ? [...choices, { type: 'abstain' }] : choices;
}

/**
 * A screen sends this for a player whom the role rules out, since refusing the tap would show the role to a neighbour.
 * It is not among the answers, so that no bot picks it.
 */
export function nightAbstention(state: State, seat: number): Move[] {
  const isRuledOut = (target: number) => target !== seat && !mayChooseAtNight(state, seat, target);
  return state.phase === 'night' && living(state).some(isRuledOut) ? [{ type: 'abstain' }] : [];
}

const departureOf = (state: State, seat: number) => ({ seat, role: roleOf(state, seat) });

function withChapter(state: State, chapter: Chapter): State {
  const alive = chapter.out ? state.alive.with(chapter.out.seat, false) : state.alive;
  return { ...state, alive, story: [...state.story, chapter] };
}

const isOver = (state: State) => winningSide(state) !== null || patienceLeft(state) === 0;

function begin(state: State, phase: State['phase'], events: Event[] = []): Step {
  const next = isOver(state) ? 'over' : phase;
  const round = next === 'night' ? state.round + 1 : state.round;
  const answers = state.answers.map(() => null);
  return { state: { ...state, phase: next, round, answers }, events, sameDecision: false };
}

function closeNight(state: State, dice: Dice): Step {
  const choices = state.answers.map((_, seat) => choiceOf(state, seat) ?? null);
  const wanted = leaders(
    choices.map((target, seat) => (target !== null && state.alive[target] && isWolf(state, seat) ? target : null)),
  );
  const prey = wanted[wanted.length > 1 ? dice(wanted.length) : 0] ?? null;
  const isTaken = prey !== null && prey !== choices[state.roles.indexOf('healer')];
  const chapter: Chapter = { type: 'night', round: state.round, out: isTaken ? departureOf(state, prey) : null };
  return begin(withChapter({ ...state, nights: [...state.nights, { choices, prey }] }, chapter), 'day', [chapter]);
}

function closeDay(state: State): Step {
  const votes = state.alive.map((isIn, seat): Vote | null => (isIn ? (choiceOf(state, seat) ?? 'abstain') : null));
  const [first, tied] = leaders(votes);
  const out = typeof first === 'number' && tied === undefined ? departureOf(state, first) : null;
  const chapter: Chapter = { type: 'day', round: state.round, out, votes };
  return begin(withChapter(state, chapter), 'night', [chapter]);
}

/** Goes on with the answers that there are. */
export function closePhase(state: State, dice: Dice): Step {
  if (state.phase === 'roles') return begin(state, 'night');
  return state.phase === 'night' ? closeNight(state, dice) : closeDay(state);
}

function closeIfAnswered(state: State, events: Event[], dice: Dice): Step {
  if (undecided(state).length > 0) return { state, events, sameDecision: true };
  const closed = closePhase(state, dice);
  return { ...closed, events: [...events, ...(closed.events ?? [])] };
}

export function answer(state: State, seat: number, given: Vote | 'ready', dice: Dice): Step {
  const isNewVote = state.phase === 'day' && given !== 'ready' && given !== state.answers[seat];
  const events: Event[] = isNewVote ? [{ type: 'voted', seat, vote: given }] : [];
  return closeIfAnswered({ ...state, answers: state.answers.with(seat, given) }, events, dice);
}

export function resign(before: State, seat: number, dice: Dice): Step {
  const resigned = [...before.resigned, seat];
  if (!before.alive[seat]) return { state: { ...before, resigned }, sameDecision: true };
  // By day, those who voted for the seat vote again. At night, asking again would tell how many had chosen it.
  const isVoid = (given: unknown, each: number) => each === seat || (before.phase === 'day' && given === seat);
  const answers = before.answers.map((given, each) => (isVoid(given, each) ? null : given));
  const chapter: Chapter = { type: 'left', round: before.round, out: departureOf(before, seat) };
  const state = withChapter({ ...before, resigned, answers }, chapter);
  return isOver(state) ? begin(state, 'over', [chapter]) : closeIfAnswered(state, [chapter], dice);
}
