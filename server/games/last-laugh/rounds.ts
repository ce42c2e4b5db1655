// The order of play: everyone writes, then each group's answers are voted on and scored.
import type { Dice } from '../../engine/definition.ts';
import { dealGroups } from './groups.ts';
import { afresh, quietly, seatsIn, type State, type Step } from './state.ts';
import { answersOf, endVote, settleVote, showResult } from './votes.ts';

export const yetToWrite = (state: State) => seatsIn(state).filter((seat) => !state.finished.includes(seat));

export const yetToBeReady = (state: State) => seatsIn(state).filter((seat) => !state.ready.includes(seat));

/** A finished match can be saved as a file, so it keeps no prompt or answer that was never shown. */
export const finish = (state: State): Step =>
  afresh({
    ...state,
    phase: 'over',
    closing: false,
    deck: [],
    groups: [],
    texts: [],
    answers: [],
    audienceBallots: {},
    followers: [],
  });

export function startRound(state: State, round: number, dice: Dice): State {
  const earlier = round === 0 ? [] : [...state.earlier, state.groups.map(({ seats }) => seats)];
  const groups = dealGroups(seatsIn(state), earlier, dice).map((seats, place) => ({
    prompt: state.deck[place] ?? { text: '' },
    seats,
  }));
  const [deck, texts] = [state.deck.slice(groups.length), state.scores.map(() => '')];
  return { ...state, phase: 'writing', closing: false, round, deck, earlier, groups, texts, finished: [], showing: 0 };
}

/** Shows the first group from `showing` on that has written anything, or else ends the round. */
function showGroup(state: State, showing: number, dice: Dice): Step {
  const group = state.groups[showing];
  if (!group) return state.round + 1 < state.rounds ? afresh(startRound(state, state.round + 1, dice)) : finish(state);
  const answers = answersOf(state, group.seats, dice);
  if (answers.length === 0) return showGroup(state, showing + 1, dice);
  const texts = state.texts.map((text, seat) => (group.seats.includes(seat) ? '' : text));
  const unvoted = { ballots: texts.map(() => null), audienceBallots: {}, ready: [] };
  return afresh(settleVote({ ...state, ...unvoted, phase: 'voting', closing: false, showing, texts, answers }).state);
}

/** Goes on at once, with the drafts and votes that there are. */
function endPhase(state: State, dice: Dice): Step {
  if (state.phase === 'voting') return showResult(state);
  return showGroup(state, state.phase === 'writing' ? 0 : state.showing + 1, dice);
}

/** At the end of its time, or at the host's word. Writing first gives devices a moment to hand in what is typed. */
export const moveOn = (state: State, dice: Dice): Step =>
  state.phase === 'writing' && !state.closing ? afresh({ ...state, closing: true }) : endPhase(state, dice);

export const skipAbsent = (state: State, dice: Dice): Step =>
  state.phase === 'voting' ? endVote(state) : endPhase(state, dice);

/** Ends the phase if nobody is left to wait for. */
export function settle(state: State, dice: Dice): Step {
  if (state.phase === 'voting') return settleVote(state);
  const awaited = state.phase === 'writing' ? yetToWrite(state) : yetToBeReady(state);
  return awaited.length > 0 ? quietly(state) : endPhase(state, dice);
}
