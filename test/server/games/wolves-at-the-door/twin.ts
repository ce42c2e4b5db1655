import type { State } from '../../../../server/games/wolves-at-the-door/state.ts';

/** Moves what `seats` have one place along among them. */
const rotated = <Item>(bySeat: Item[], seats: number[]) =>
  bySeat.map((item, seat) => (seats.includes(seat) ? bySeat[seats.at(seats.indexOf(seat) - 1)!] : item));

/** A state that differs from this one in all that `viewer` may not know. */
export function twinOf(state: State, viewer: number | null): State {
  const { alive, roles, answers, nights, phase } = state;
  const self = viewer !== null && alive[viewer] ? viewer : undefined;
  const role = self === undefined ? undefined : roles[self];
  const strangers = [...alive.keys()].filter(
    (seat) => alive[seat] && seat !== self && !(role === 'wolf' && roles[seat] === 'wolf'),
  );
  const seen = role === 'seer' ? nights.map(({ choices }) => choices[self!]) : [];
  const another = (seat: number) => (seat + 1) % alive.length;
  const unseen = strangers.filter((seat) => !seen.includes(seat));
  const otherChoices = rotated(answers, strangers).map((answer, seat) =>
    typeof answer === 'number' && strangers.includes(seat) ? another(answer) : answer,
  );
  return {
    ...state,
    roles: rotated(roles, unseen),
    answers: phase === 'night' ? otherChoices : answers,
    nights: nights.map(({ choices, prey }) => ({
      choices: choices.map((choice, seat) => (seat === self ? choice : another(choice ?? 0))),
      prey: prey === null ? 0 : null,
    })),
    suspects: state.suspects.map((suspects, seat) => (seat === viewer ? suspects : [another(suspects[0] ?? 0)])),
    watchers: [{ watcher: 'twin', seat: state.watchers.length % alive.length }],
  };
}
