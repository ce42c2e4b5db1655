import type { View } from '../../../shared/games/last-laugh/schemas.ts';
import { groupOnShow, type State } from './state.ts';
import { ballotsIn } from './votes.ts';

function whileWriting({ finished, groups, texts }: State, seat: number | null): Partial<View> {
  if (seat === null) return { finished };
  return { finished, prompt: groups.find(({ seats }) => seats.includes(seat))?.prompt, yourText: texts[seat] };
}

const showingIn = ({ showing, groups }: State) => ({ place: showing, of: groups.length });

function whileVoting(state: State, seat: number | null): Partial<View> {
  const { prompt, seats } = groupOnShow(state);
  const answers = state.answers.map((answer) => answer && answer.text);
  const shown = { showing: showingIn(state), prompt, answers, votes: ballotsIn(state).length };
  if (seat === null) return shown;
  const own = state.answers.findIndex((answer) => answer?.writers.includes(seat));
  return {
    ...shown,
    yourGroup: seats.includes(seat) || undefined,
    yourAnswer: own < 0 ? undefined : own,
    yourVote: state.ballots[seat] ?? undefined,
  };
}

const parts: Record<State['phase'], (state: State, seat: number | null) => Partial<View>> = {
  writing: whileWriting,
  voting: whileVoting,
  result: (state) => ({ showing: showingIn(state), results: state.results.slice(-1) }),
  over: ({ results }) => ({ results }),
};

export function view(state: State, seat: number | null): View {
  const { phase, closing, round, rounds, scores, out } = state;
  return { phase, closing: closing || undefined, round, rounds, scores, out, ...parts[phase](state, seat) };
}
