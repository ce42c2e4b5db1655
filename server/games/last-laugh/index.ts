import { z } from 'zod';
import { ANSWER_LENGTH, manifest } from '../../../shared/games/last-laugh/manifest.ts';
import { DEFAULT_PACE, paces } from '../../../shared/games/last-laugh/paces.ts';
import refusals from '../../../shared/games/last-laugh/refusals.messages.ts';
import {
  answerMove,
  type Event,
  type Move,
  type Options,
  type View,
} from '../../../shared/games/last-laugh/schemas.ts';
import type { Dice, GameDefinition } from '../../engine/definition.ts';
import { readPhrase } from '../../engine/read-phrase.ts';
import { drawDeck } from './deck.ts';
import { groupCount } from './groups.ts';
import { finish, moveOn, settle, skipAbsent, startRound, yetToBeReady, yetToWrite } from './rounds.ts';
import { quietly, seatsIn, stateSchema, type State, type Step } from './state.ts';
import { view } from './view.ts';
import { hideAnswer, settleVote, votesFor, yetToVote } from './votes.ts';

const HANDING_IN_SECONDS = 3;
const LAST_CALL_SECONDS = 6;
/** A result stays up this much longer for each answer after the second. */
const SECONDS_AN_ANSWER = 2;

// The same lists every time, which spares comparing them for each seat's patch.
const ANSWER: Move[] = [{ type: 'answer' }];
const TAKE_BACK: Move[] = [{ type: 'take-back' }];
const READY: Move[] = [{ type: 'ready' }];

const isLastCall = ({ phase, closing }: State) => phase === 'voting' && closing;

/** The answers that the room is looking at. */
const onShow = ({ phase, answers, results }: State) => (phase === 'result' ? (results.at(-1)?.answers ?? []) : answers);

function play(state: State, seat: number, move: Move, dice: Dice): Step {
  if (move.type === 'vote') return settleVote({ ...state, ballots: state.ballots.with(seat, move.answer) });
  if (move.type === 'ready') return settle({ ...state, ready: [...state.ready, seat] }, dice);
  if (move.type !== 'answer') return quietly({ ...state, finished: state.finished.filter((each) => each !== seat) });
  const texts = state.texts.with(seat, readPhrase(move.text ?? '', ANSWER_LENGTH).text ?? '');
  return settle({ ...state, texts, finished: move.draft ? state.finished : [...state.finished, seat] }, dice);
}

const definition: GameDefinition<State, Move, View, Event, Options> = {
  ...manifest,
  hideWaiting: true,

  setup({ seats, options: { pace = DEFAULT_PACE }, phrases, dice }) {
    const rounds = seats < 6 ? 5 : 3;
    const state: State = {
      pace,
      phase: 'writing',
      closing: false,
      round: 0,
      rounds,
      deck: drawDeck(rounds * groupCount(seats), phrases, dice),
      earlier: [],
      groups: [],
      texts: [],
      finished: [],
      showing: 0,
      answers: [],
      ballots: [],
      audienceBallots: {},
      followers: [],
      ready: [],
      results: [],
      scores: Array.from({ length: seats }, () => 0),
      out: [],
    };
    return startRound(state, 0, dice);
  },

  waiting(state) {
    if (state.phase === 'writing') return yetToWrite(state).map((seat) => ({ seat, moves: ANSWER }));
    if (state.phase === 'result' || isLastCall(state))
      return yetToBeReady(state).map((seat) => ({ seat, moves: READY }));
    return state.phase === 'voting' ? yetToVote(state).map((seat) => ({ seat, moves: votesFor(state, seat) })) : [];
  },

  /** An answer can be taken back, and a vote changed, for as long as others are still at it. */
  extraMoves(state, seat) {
    if (state.phase === 'writing') return !state.closing && state.finished.includes(seat) ? TAKE_BACK : [];
    return state.phase === 'voting' && (state.closing || state.ballots[seat] !== null) ? votesFor(state, seat) : [];
  },

  moveSchemas: {
    answer: {
      ...z.toJSONSchema(answerMove),
      examples: [
        { type: 'answer', text: 'A very small horse' },
        { type: 'answer', text: 'Soup, again' },
        { type: 'answer', text: 'My uncle’s', draft: true },
      ],
    },
  },

  whyNot(state, seat, move) {
    if (move.type === 'answer' && state.phase === 'writing') {
      return move.draft && move.text?.trim() === '' ? undefined : readPhrase(move.text ?? '', ANSWER_LENGTH).problem;
    }
    const isOwn = move.type === 'vote' && state.answers[move.answer]?.writers.includes(seat);
    return isOwn ? { key: 'own-answer', message: refusals['own-answer'] } : undefined;
  },

  play,

  /** A watcher's `ready` says that they mean to vote. */
  audience: {
    moves: (state) => (state.phase === 'voting' ? votesFor(state, null) : READY),
    play(state, watcher, move) {
      const followers = state.followers.includes(watcher) ? state.followers : [...state.followers, watcher];
      if (move.type !== 'vote') return quietly({ ...state, followers });
      return settleVote({ ...state, followers, audienceBallots: { ...state.audienceBallots, [watcher]: move.answer } });
    },
    chosen: ({ phase, followers, audienceBallots }) =>
      Object.fromEntries<Move>(
        phase === 'voting'
          ? Object.entries(audienceBallots).map(([watcher, answer]) => [watcher, { type: 'vote', answer }])
          : followers.map((watcher) => [watcher, { type: 'ready' }]),
      ),
  },

  host: {
    moves: (state) => [
      ...(state.phase === 'writing' && state.closing ? [] : [{ type: 'move-on' as const }]),
      ...onShow(state).flatMap((each, answer) => (each ? { type: 'hide' as const, answer } : [])),
    ],
    play: (state, move, dice) => (move.type === 'hide' ? hideAnswer(state, move.answer) : moveOn(state, dice)),
  },

  timeLimit(state) {
    const { phase, closing, pace } = state;
    if (closing) return phase === 'writing' ? HANDING_IN_SECONDS : LAST_CALL_SECONDS;
    if (phase === 'over' || !paces[pace]) return 'none';
    return paces[pace][phase] + (phase === 'result' ? SECONDS_AN_ANSWER * (onShow(state).length - 2) : 0);
  },
  timeOut: moveOn,
  absence: {
    phase: ({ phase, round }) => (phase === 'writing' ? `round ${round}` : null),
    skip: skipAbsent,
  },

  /** An answer that the seat has handed in stays, since taking it away would name its writer. */
  resign(before, seat, dice) {
    const hasDraft = before.phase === 'writing' && !before.finished.includes(seat);
    const state = {
      ...before,
      out: [...before.out, seat],
      texts: hasDraft ? before.texts.with(seat, '') : before.texts,
    };
    return seatsIn(state).length < 2 ? finish(state) : settle(state, dice);
  },

  outcome(state) {
    if (state.phase !== 'over') return null;
    const most = Math.max(...seatsIn(state).map((seat) => state.scores[seat] ?? 0));
    return { winners: seatsIn(state).filter((seat) => state.scores[seat] === most) };
  },

  view,
  stateSchema: z.toJSONSchema(stateSchema),
};

export default definition;
