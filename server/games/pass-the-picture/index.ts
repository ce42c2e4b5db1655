import { z } from 'zod';
import type { Move } from '../../../shared/games/index.ts';
import { manifest } from '../../../shared/games/pass-the-picture/manifest.ts';
import { DEFAULT_PACE } from '../../../shared/games/pass-the-picture/paces.ts';
import { isCrowd } from '../../../shared/games/pass-the-picture/tasks.ts';
import { checkedMoves, type Content } from '../../../shared/games/pass-the-picture/schemas.ts';
import { because, reasonIn } from '../../../shared/text/refuse.ts';
import { phraseSchema } from '../../../shared/text/names.ts';
import type { Dice } from '../../engine/definition.ts';
import type { DefinitionOf } from '../../engine/game.ts';
import { jsonSave } from '../../engine/saves/json-save.ts';
import { revisionOf, withHand, withWork } from './hands.ts';
import { historyFiles } from './history-files.ts';
import { sampleOf } from './offers.ts';
import {
  endReveal,
  extraTurnMoves,
  hideMoves,
  pageTurner,
  passTurning,
  revealSeconds,
  setHidden,
  turnMove,
  turnPage,
} from './reveal.ts';
import {
  busySeats,
  endIfAllDone,
  endPhase,
  extraRoundMoves,
  handIn,
  roundMoves,
  roundSeconds,
  skipAbsent,
  startRound,
  useWords,
} from './rounds.ts';
import { star, starAsWatcher, starMoves, starsBySeat } from './stars.ts';
import { at, isRound, parseState, seatsIn, type Id, type State, type Step } from './state.ts';
import { view } from './view.ts';

const quietly = (state: State): Step => ({ state, sameDecision: true });

function play(state: State, seat: number, move: Move<Id>, dice: Dice): Step {
  function put(work: Content | null, { draft, revision }: { draft?: boolean; revision?: number } = {}) {
    const changed = withWork(state, seat, work, revision);
    return draft && at(state.hands, seat).wait !== 'granted' ? quietly(changed) : handIn(changed, seat, dice);
  }
  switch (move.type) {
    case 'write':
      return put({ text: phraseSchema.parse(move.text) }, move);
    case 'draw':
      return put({ drawing: move.drawing }, move);
    case 'take':
      return put({ ...at(state.hands, seat).offers.find(({ phrase }) => phrase === move.phrase) });
    case 'skip':
      // The revision stays, so a device keeps what it has in case the page is taken back.
      return handIn(withHand(state, seat, { work: null, revision: revisionOf(at(state.hands, seat)) }), seat, dice);
    case 'clear':
      return put(null, { ...move, draft: true });
    case 'take-back':
      return { ...quietly(withHand(state, seat, { done: false })), events: [{ type: 'took-back', seat }] };
    case 'wait':
      return quietly(withHand(state, seat, { wait: 'asked' }));
    case 'look':
      return quietly(withHand(state, seat, { look: 'open' }));
    case 'ready':
      if (state.phase !== 'looking') return quietly(withHand(state, seat, { look: undefined }));
      return endIfAllDone({ state: withHand(state, seat, { done: true }), events: [{ type: 'looked', seat }] }, dice);
    case 'use-words':
      return useWords(state, seat, dice);
    case 'use-pictures':
      return quietly({ ...state, writers: state.writers.with(seat, false) });
    case 'star':
      return star(state, seat, move.page);
    default:
      return playAsHost(state, move, dice);
  }
}

const moveOn = (state: State, dice: Dice) => (isRound(state) ? endPhase(state, dice) : turnPage(state));

function playAsHost(state: State, move: Move<Id>, dice: Dice): Step {
  if (move.type === 'hide' || move.type === 'unhide') return setHidden(state, move.page, move.type === 'hide');
  return move.type === 'end-reveal' ? endReveal(state) : moveOn(state, dice);
}

const mayEndReveal = ({ writers, books, open }: State) => isCrowd(writers.length) && open.book < books.length - 1;

const definition: DefinitionOf<Id, State> = {
  ...manifest,

  setup({ seats, options: { picturesOnly = false, pace = DEFAULT_PACE }, phrases, dice }) {
    const books = Array.from({ length: seats }, (_, starter) => ({ starter, pages: [], stars: [] }));
    const writers = books.map(() => false);
    const open = { book: 0, page: 0 };
    const own = phrases && { phrases: sampleOf(phrases, seats, dice) };
    return startRound(
      { picturesOnly, pace, phase: 'working', round: 0, books, hands: [], writers, out: [], open, ...own },
      dice,
    );
  },

  waiting(state) {
    if (isRound(state)) return busySeats(state).map((seat) => ({ seat, moves: roundMoves(state, seat) }));
    return state.phase === 'reveal' ? [{ seat: pageTurner(state), moves: [turnMove(state)] }] : [];
  },

  extraMoves(state, seat) {
    if (state.phase === 'over' || !seatsIn(state).includes(seat)) return [];
    return isRound(state) ? extraRoundMoves(state, seat) : [...starMoves(state, seat), ...extraTurnMoves(state, seat)];
  },

  audience: {
    moves: (state) => (state.phase === 'reveal' ? starMoves(state, null) : []),
    play: (state, watcher, move) => (move.type === 'star' ? starAsWatcher(state, watcher, move.page) : quietly(state)),
    chosen: ({ watchers = {} }) =>
      Object.fromEntries(Object.entries(watchers).map(([watcher, page]) => [watcher, { type: 'star', page }])),
  },

  moveSchemas: {
    write: {
      ...z.toJSONSchema(checkedMoves.write),
      examples: [
        { type: 'write', text: 'A cat in a hat' },
        { type: 'write', text: 'A cat in', draft: true },
      ],
    },
    draw: {
      ...z.toJSONSchema(checkedMoves.draw),
      examples: [
        { type: 'draw', drawing: '11IAIAgAoAwAIA 22gAgA' },
        { type: 'draw', drawing: '11IAIAgAoA', draft: true },
      ],
    },
    clear: { ...z.toJSONSchema(checkedMoves.clear), examples: [{ type: 'clear' }] },
  },
  attachments: ['drawing'],

  whyNot(state, seat, move) {
    const hand = state.hands[seat];
    if (hand && 'revision' in move && (move.revision ?? Infinity) < revisionOf(hand)) return because('draft-changed');
    if (move.type === 'write') {
      const { error } = phraseSchema.safeParse(move.text);
      return error && reasonIn(error);
    }
    if (state.phase !== 'reveal') return undefined;
    if (move.type === 'turn-page' && move.page < state.open.page) return because('page-turned');
    const isOwn = move.type === 'star' && at(state.books, state.open.book).pages[move.page]?.seat === seat;
    return isOwn ? because('own-page') : undefined;
  },

  play,

  host: {
    moves(state) {
      if (state.phase !== 'reveal') return state.phase === 'working' ? [{ type: 'end-round' }] : [];
      const moves = [turnMove(state), ...hideMoves(state)];
      return mayEndReveal(state) ? [...moves, { type: 'end-reveal' }] : moves;
    },
    play: playAsHost,
  },

  timeLimit(state) {
    if (isRound(state)) return roundSeconds(state);
    return state.phase === 'reveal' ? revealSeconds(state) : null;
  },
  timeOut: moveOn,
  absence: {
    phase: (state) => (isRound(state) ? `round ${state.round}` : null),
    skip: (state, dice) => (isRound(state) ? skipAbsent(state, dice) : passTurning(state)),
  },

  resign(before, seat, dice) {
    const state = { ...before, out: [...before.out, seat].sort((one, other) => one - other) };
    if (seatsIn(state).length === 0) {
      // Books that were never revealed have not been past the host, so they stay unseen.
      const books = isRound(state) ? [] : state.books.slice(0, state.open.book);
      const { phrases, watchers, ...rest } = state;
      return { state: { ...rest, phase: 'over', books, hands: [] }, sameDecision: false };
    }
    return isRound(state) ? endIfAllDone({ state }, dice) : quietly(state);
  },
  resigned: ({ out }) => out,

  outcome(state) {
    if (state.phase !== 'over') return null;
    const stars = starsBySeat(state);
    const most = Math.max(...seatsIn(state).map((seat) => at(stars, seat)));
    return { winners: seatsIn(state).filter((seat) => stars[seat] === most) };
  },

  view,
  save: jsonSave(parseState),
  historyFiles,
};

export default definition;
