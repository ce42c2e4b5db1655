// The vote on one group's answers, and its result.
import type { Move, Result } from '../../../shared/games/last-laugh/schemas.ts';
import type { Dice } from '../../engine/definition.ts';
import { shuffled } from '../../engine/shuffled.ts';
import { afresh, groupOnShow, quietly, seatsIn, type Answer, type State, type Step } from './state.ts';

/** Upper case comes last because it makes ß and ss, or σ and ς, the same. */
const essenceOf = (text: string) => text.toLowerCase().toUpperCase().replace(/\s/g, '').normalize();

/** In a random order, with those that differ only in case or spacing as one. */
export function answersOf({ texts }: State, writers: number[], dice: Dice): Answer[] {
  const answers = new Map<string, Answer>();
  for (const seat of writers) {
    const text = texts[seat];
    if (!text) continue;
    const same = answers.get(essenceOf(text));
    answers.set(essenceOf(text), { text: same?.text ?? text, writers: [...(same?.writers ?? []), seat] });
  }
  return shuffled([...answers.values()], dice);
}

/** What a seat may vote for, or a watcher for null. */
export function votesFor(state: State, seat: number | null): Move[] {
  if (seat !== null && state.groups.length > 1 && groupOnShow(state).seats.includes(seat)) return [];
  return state.answers.flatMap((each, answer) =>
    each && !each.writers.some((writer) => writer === seat) ? { type: 'vote' as const, answer } : [],
  );
}

export const yetToVote = (state: State) =>
  seatsIn(state).filter((seat) => state.ballots[seat] === null && votesFor(state, seat).length > 0);

export const ballotsIn = ({ ballots, audienceBallots }: State) =>
  [...ballots, ...Object.values(audienceBallots)].filter((ballot) => ballot !== null);

const hasChoice = ({ answers }: State) => answers.filter((answer) => answer !== null).length > 1;

const withResults = (state: State, results: Result[]): State => {
  const answers = results.flatMap((result) => result.answers);
  const scoreOf = (seat: number) =>
    answers.reduce((sum, answer) => sum + (answer?.writers.includes(seat) ? answer.points : 0), 0);
  return { ...state, results, scores: state.scores.map((_, seat) => scoreOf(seat)) };
};

export function showResult(state: State): Step {
  const { round, rounds } = state;
  const ballots = ballotsIn(state);
  const isContest = hasChoice(state) && ballots.length > 0;
  const answers = state.answers.map((answer, place) => {
    const votes = ballots.filter((ballot) => ballot === place).length;
    const voters = state.ballots.flatMap((ballot, seat) => (ballot === place ? seat : []));
    const share = isContest ? Math.round((100 * votes) / ballots.length) : 50;
    return answer && { ...answer, voters, votes, share, points: round === rounds - 1 ? 2 * share : share };
  });
  const scored = withResults(state, [...state.results, { round, prompt: groupOnShow(state).prompt, answers }]);
  // A watcher who let a vote go by has stopped following.
  const followers = hasChoice(state) ? Object.keys(state.audienceBallots) : state.followers;
  return afresh({ ...scored, phase: 'result', closing: false, answers: [], ready: [], followers });
}

const isAudienceDone = ({ followers, audienceBallots }: State) =>
  followers.every((watcher) => Object.hasOwn(audienceBallots, watcher));

/** Once the seats are done, quick fingers must not shut the watchers out: those who follow get a last call. */
export const endVote = (state: State): Step =>
  state.closing || isAudienceDone(state) ? showResult(state) : afresh({ ...state, closing: true });

/** Ends the vote if nothing keeps it open. */
export function settleVote(state: State): Step {
  if (!hasChoice(state)) return showResult(state);
  if (!state.closing) return yetToVote(state).length > 0 ? quietly(state) : endVote(state);
  const isCalledOff = seatsIn(state).every((seat) => state.ready.includes(seat));
  const isComplete = isAudienceDone(state) && yetToVote(state).length === 0;
  return isCalledOff || isComplete ? showResult(state) : quietly(state);
}

/** Whoever had voted for it is asked again. Once it has been scored, the other answers keep their points. */
export function hideAnswer(state: State, answer: number): Step {
  const events = [{ type: 'hidden' as const, answer }];
  if (state.phase === 'result') {
    const results = state.results.map((result, place, { length }) =>
      place === length - 1 ? { ...result, answers: result.answers.with(answer, null) } : result,
    );
    return { ...quietly(withResults(state, results)), events };
  }
  const ballots = state.ballots.map((ballot) => (ballot === answer ? null : ballot));
  const audienceBallots = Object.fromEntries(Object.entries(state.audienceBallots).filter(([, at]) => at !== answer));
  return { ...settleVote({ ...state, answers: state.answers.with(answer, null), ballots, audienceBallots }), events };
}
