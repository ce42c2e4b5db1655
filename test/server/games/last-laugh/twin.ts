import type { State } from '../../../../server/games/last-laugh/state.ts';

/**
 * A state that differs in all that `viewer` may not know yet: the prompts of others and of later rounds, what others
 * have written, who is in which group, who wrote which answer, and who has voted for what. Null is a watcher.
 */
export function twinOf(state: State, viewer: number | null): State {
  const others = [...state.scores.keys()].filter((seat) => seat !== viewer);
  const next = (seat: number) => (seat === viewer ? seat : others[(others.indexOf(seat) + 1) % others.length]);
  const prompt = { text: 'Another prompt altogether' };
  const isKnown = (seats: number[], place: number) =>
    state.phase === 'writing' ? seats.includes(viewer) : place === state.showing;
  const ballotOf = (seat: number) => state.ballots[next(seat)];
  return {
    ...state,
    deck: state.deck.map(() => prompt),
    groups: state.groups.map((group, place) => ({
      prompt: isKnown(group.seats, place) ? group.prompt : prompt,
      seats: group.seats.map(next),
    })),
    texts: state.texts.map((text, seat) => (seat === viewer ? text : `${text} and more`)),
    answers: state.answers.map((answer) => answer && { ...answer, writers: answer.writers.map(next) }),
    ballots: state.ballots.map((own, seat) => (seat === viewer ? own : ballotOf(seat) === null ? null : 0)),
    ready: state.ready.map(next),
  };
}
