// Everyone suggests a name for the cat, and then the room votes, watchers too.
import type { GameDefinition } from 'parlour/game';

export type Move = { type: 'name' | 'draft'; text?: string } | { type: 'vote'; seat: number } | { type: 'move-on' };

export interface View {
  phase: 'naming' | 'voting' | 'over';
  draft: string;
  /** By seat, once the naming is over. */
  names: string[];
  ballot: number | null;
  /** By seat, once the voting is over. */
  votes: number[];
}

interface State {
  phase: View['phase'];
  seconds: number;
  names: string[];
  /** The seats that have finished with this phase, and those that have resigned. */
  done: number[];
  gone: number[];
  ballots: Record<number, number>;
  /** Each watcher's vote. */
  watchers: Record<string, Move>;
}

const seatsOf = (state: State) => [...state.names.keys()];
const busy = (state: State) => seatsOf(state).filter((seat) => ![...state.done, ...state.gone].includes(seat));

function votesOf(state: State) {
  const cast = [
    ...Object.values(state.ballots),
    ...Object.values(state.watchers).map((move) => 'seat' in move && move.seat),
  ];
  return seatsOf(state).map((seat) => cast.filter((ballot) => ballot === seat).length);
}

const ballotsFor = (state: State, voter?: number): Move[] =>
  seatsOf(state).flatMap((seat) => (state.names[seat] && seat !== voter ? [{ type: 'vote', seat }] : []));

function moveOn(state: State) {
  const isVote = state.phase === 'naming' && state.names.filter(Boolean).length > 1;
  return { state: { ...state, phase: isVote ? 'voting' : 'over', done: [] } as State, sameDecision: false };
}

const settle = (state: State) => (busy(state).length > 0 ? { state, sameDecision: true } : moveOn(state));

const textOf = (minLength: number) => ({
  type: 'object',
  properties: { text: { type: 'string', minLength, maxLength: 30 } },
  required: ['text'],
  examples: [{ text: 'Biscuit' }, { text: 'Sir Pounce' }],
});

export default {
  id: 'name-the-cat',
  title: 'Name the Cat',
  seats: { min: 3, max: 30 },
  screen: './screen.tsx',
  options: {
    type: 'object',
    properties: { seconds: { type: 'integer', minimum: 10, maximum: 3600, default: 45 } },
  },
  moveSchemas: { name: textOf(1), draft: textOf(0) },

  setup: ({ seats, options }) => ({
    phase: 'naming',
    seconds: Number(options.seconds),
    names: Array<string>(seats).fill(''),
    done: [],
    gone: [],
    ballots: {},
    watchers: {},
  }),

  waiting: (state) =>
    (state.phase === 'over' ? [] : busy(state)).map((seat) => ({
      seat,
      moves: state.phase === 'naming' ? [{ type: 'name' }] : ballotsFor(state, seat),
    })),
  extraMoves: (state, seat) => (state.phase === 'naming' && busy(state).includes(seat) ? [{ type: 'draft' }] : []),

  play(state, seat, move) {
    const done = move.type === 'draft' ? state.done : [...state.done, seat];
    if (move.type === 'vote') return settle({ ...state, done, ballots: { ...state.ballots, [seat]: move.seat } });
    return settle({ ...state, done, names: state.names.with(seat, ('text' in move && move.text) || '') });
  },

  audience: {
    moves: (state) => (state.phase === 'voting' ? ballotsFor(state) : []),
    play: (state, watcher, move) => ({ state: { ...state, watchers: { ...state.watchers, [watcher]: move } } }),
    chosen: ({ watchers }) => watchers,
  },
  host: { moves: ({ phase }) => (phase === 'over' ? [] : [{ type: 'move-on' }]), play: moveOn },
  timeLimit: ({ seconds }) => seconds,
  timeOut: moveOn,
  resign: (state, seat) => settle({ ...state, gone: [...state.gone, seat] }),

  outcome(state) {
    const votes = votesOf(state).map((count, seat) => (state.gone.includes(seat) ? 0 : count));
    const winners = seatsOf(state).filter((seat) => votes[seat] === Math.max(1, ...votes));
    return state.phase === 'over' ? { winners } : null;
  },

  view: (state, seat) => ({
    phase: state.phase,
    draft: state.names[seat ?? -1] ?? '',
    names: state.phase === 'naming' ? [] : state.names,
    ballot: state.ballots[seat ?? -1] ?? null,
    votes: state.phase === 'over' ? votesOf(state) : [],
  }),

  messages: {
    de: {
      'Name the Cat': 'Wie heißt die Katze?',
      'What shall we call the cat?': 'Wie soll die Katze heißen?',
      'Your idea': 'Deine Idee',
      'Move on': 'Weiter',
      'The cat is called {name}': 'Die Katze heißt {name}',
    },
  },
} satisfies GameDefinition<State, Move, View>;
