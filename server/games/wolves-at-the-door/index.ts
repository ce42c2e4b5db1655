import { z } from 'zod';
import { manifest } from '../../../shared/games/wolves-at-the-door/manifest.ts';
import { DEFAULT_PACE, paces } from '../../../shared/games/wolves-at-the-door/paces.ts';
import type { Event, Move, Options, View } from '../../../shared/games/wolves-at-the-door/schemas.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { winners } from './ending.ts';
import { guess, guessAsWatcher, guesses, guessOf, mayGuess } from './guesses.ts';
import { answer, answersFor, closePhase, nightAbstention, resign } from './phases.ts';
import { dealRoles } from './roles.ts';
import { living, stateSchema, undecided, type State } from './state.ts';
import { view } from './view.ts';

const definition: GameDefinition<State, Move, View, Event, Options> = {
  ...manifest,
  // Wolves who are agreeing on a choice would stand out as the last to make one.
  hideWaiting: true,

  setup({ seats, options: { pace = DEFAULT_PACE }, dice }) {
    const roles = dealRoles(seats, dice);
    return {
      pace,
      phase: 'roles',
      round: 0,
      roles,
      alive: roles.map(() => true),
      resigned: [],
      answers: roles.map(() => null),
      story: [],
      nights: [],
      suspects: roles.map(() => []),
      watchers: [],
    };
  },

  waiting: (state) =>
    state.phase === 'over' ? [] : undecided(state).map((seat) => ({ seat, moves: answersFor(state, seat) })),

  // Everyone may change a night's choice. If only wolves could, each change would tell that one of them is awake.
  extraMoves(state, seat) {
    if (!state.alive[seat]) return mayGuess(state, seat) ? guesses(state) : [];
    return [...(state.answers[seat] === null ? [] : answersFor(state, seat)), ...nightAbstention(state, seat)];
  },

  play(state, seat, move, dice) {
    if (!('seat' in move)) return answer(state, seat, move.type === 'ready' ? 'ready' : 'abstain', dice);
    return move.type === 'guess' ? guess(state, seat, move.seat) : answer(state, seat, move.seat, dice);
  },

  // The host plays too, and with a timer running could cut short a night or a vote that is going badly.
  host: {
    moves: ({ pace }) => (pace === 'untimed' ? [{ type: 'move-on' }] : []),
    play: (state, _move, dice) => closePhase(state, dice),
  },

  audience: {
    moves: (state) => (state.phase === 'roles' ? [] : guesses(state)),
    play: (state, watcher, move) => ('seat' in move ? guessAsWatcher(state, watcher, move.seat) : { state }),
    chosen: ({ watchers }) => Object.fromEntries(watchers.map(({ watcher, seat }) => [watcher, guessOf(seat)])),
  },

  channels: (state) => ({ room: living(state), out: [...state.alive.keys()].filter((seat) => !state.alive[seat]) }),

  timeLimit: ({ pace, phase }) => (phase === 'over' ? null : (paces[pace]?.[phase] ?? 'none')),
  timeOut: closePhase,
  absence: { phase: ({ phase, round }) => `${phase} ${round}`, skip: closePhase },
  resign,

  outcome: (state) => (state.phase === 'over' ? { winners: winners(state) } : null),
  view,
  stateSchema: z.toJSONSchema(stateSchema),
};

export default definition;
