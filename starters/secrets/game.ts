// One player hides a coin under a cup while the others guess. No browser is ever sent this file, or the state.
import type { GameDefinition } from 'parlour/game';
import { CUPS, type Move, type View } from './shared.ts';

const TURNS_EACH = 2;

export interface State {
  round: number;
  scores: number[];
  /** By seat, and secret until everyone has picked. */
  picks: (string | null)[];
  last: View['last'];
}

const hiderIn = ({ round, scores }: State) => round % scores.length;
const isOver = ({ round, scores }: State) => round >= TURNS_EACH * scores.length;

const game: GameDefinition<State, Move, View> = {
  id: 'my-game',
  title: 'My game',
  seats: { min: 2, max: 8 },
  description: 'Hide the coin where your friends will not look.',
  rules: ['Take turns to hide the coin. Whoever finds it scores a point, and the hider scores if nobody does.'],
  screen: './screen.tsx',
  cover: './cover.svg',

  setup: ({ seats }) => ({
    round: 0,
    scores: Array<number>(seats).fill(0),
    picks: Array<null>(seats).fill(null),
    last: null,
  }),

  // Seats that are listed together move at the same time.
  waiting(state) {
    const moves = CUPS.map((cup): Move => ({ type: 'pick', cup }));
    return isOver(state) ? [] : state.picks.flatMap((pick, seat) => (pick === null ? { seat, moves } : []));
  },

  // Gives a new state, and leaves the old one as it is. An event reaches everyone, unless its `to` lists seats.
  play(state, seat, { cup }) {
    const picks = state.picks.with(seat, cup);
    if (!picks.every((pick) => pick !== null)) return { state: { ...state, picks } };

    const hiderSeat = hiderIn(state);
    const finders = [...picks.keys()].filter((each) => each !== hiderSeat && picks[each] === picks[hiderSeat]);
    const scorers = finders.length > 0 ? finders : [hiderSeat];
    const scores = state.scores.map((score, each) => score + (scorers.includes(each) ? 1 : 0));
    return {
      state: { round: state.round + 1, scores, picks: picks.map(() => null), last: { hiderSeat, picks } },
      events: [{ type: 'revealed', seat: hiderSeat, cup: picks[hiderSeat] }],
    };
  },

  outcome(state) {
    const best = Math.max(...state.scores);
    return isOver(state) ? { winners: [...state.scores.keys()].filter((seat) => state.scores[seat] === best) } : null;
  },

  // All that a seat is sent, so name each field rather than spread the state. `seat` is null for watchers and TVs.
  view: (state, seat) => ({
    hiderSeat: hiderIn(state),
    scores: state.scores,
    yourCup: seat === null ? null : state.picks[seat],
    last: state.last,
  }),

  moveLabels: { pick: '{cup}' },
  eventLabels: { revealed: '{seat} hid it under {cup}.' },
};

export default game;
