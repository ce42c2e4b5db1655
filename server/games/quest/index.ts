import type { GameEvent, Move } from '../../../shared/games/index.ts';
import { manifest } from '../../../shared/games/quest/manifest.ts';
import { isEnding, type ChoiceId } from '../../../shared/games/quest/names.ts';
import type { Dice, Step } from '../../engine/definition.ts';
import type { DefinitionOf } from '../../engine/game.ts';
import { advance, beginning, choicesIn, sensibleChoice, situationOf } from './adventure.ts';
import { saveFormat } from './save.ts';
import { noBallots, sceneOf, type State } from './state.ts';
import { verdictOn, view } from './view.ts';
import { countVotes, openVotes, voteAsWatcher } from './vote.ts';

const hasBallot = ({ ballots }: State) => ballots.some((ballot) => ballot !== null);

function yetToVote({ ballots, out }: State): number[] {
  return ballots.flatMap((ballot, seat) => (ballot === null && !out.includes(seat) ? [seat] : []));
}

const movesIn = (state: State) => choicesIn(sceneOf(state)).map((choice) => ({ type: 'choose' as const, choice }));

function close(state: State, dice: Dice): Step<State, GameEvent<'quest'>> {
  const { hero, ballots, deeds, out } = state;
  const votes = openVotes(state);
  const choice = countVotes(votes, deeds.length)?.choice ?? sensibleChoice(state.adventure);
  const { adventure, deed } = advance(state.adventure, choice, dice);
  const last = { lastBallots: ballots, ...(votes.watcherVotes && { lastWatcherVotes: votes.watcherVotes }) };
  return {
    state: { hero, adventure, deeds: [...deeds, deed], ballots: noBallots(ballots.length), ...last, out },
    events: [{ type: 'decided', ...verdictOn(deed, votes, deeds.length), after: situationOf(adventure) }],
  };
}

function choiceOf({ adventure: { scene } }: State, move: Move<'quest'>): ChoiceId {
  const choice = choicesIn(scene).find((offered) => offered === move.choice);
  if (!choice) throw new Error(`The scene ${scene} does not offer ${move.choice}.`);
  return choice;
}

const definition: DefinitionOf<'quest', State> = {
  ...manifest,
  randomBot: false,
  setup: ({ seats, options, hostName }) => ({
    hero: options.hero ?? hostName,
    adventure: beginning,
    deeds: [],
    ballots: noBallots(seats),
    lastBallots: noBallots(seats),
    out: [],
  }),

  waiting(state) {
    const moves = movesIn(state);
    return moves.length > 0 ? yetToVote(state).map((seat) => ({ seat, moves })) : [];
  },

  play(state, seat, move, dice) {
    const choices = choicesIn(state.adventure.scene);
    const choice = choiceOf(state, move);
    const voted = { ...state, ballots: state.ballots.with(seat, choice) };
    if (choices.length === 1 || yetToVote(voted).length === 0) return close(voted, dice);
    return { state: voted, events: [{ type: 'voted', seat, choice }], sameDecision: true };
  },

  audience: {
    // An only choice is left to the party, who may still be reading.
    moves: (state) => (movesIn(state).length > 1 ? movesIn(state) : []),
    play: (state, watcher, move) => ({ state: voteAsWatcher(state, watcher, choiceOf(state, move)) }),
    chosen: ({ watchers = {} }) =>
      Object.fromEntries(Object.entries(watchers).map(([watcher, choice]) => [watcher, { type: 'choose', choice }])),
  },

  timeOut: close,

  resign(state, seat, dice) {
    const out = [...state.out, seat].sort((one, other) => one - other);
    const left = { ...state, out, ballots: state.ballots.with(seat, null) };
    if (yetToVote(left).length > 0) return { state: left, events: [], sameDecision: true };
    return hasBallot(left) ? close(left, dice) : { state: left, events: [] };
  },

  resigned: ({ out }) => out,

  outcome(state) {
    const scene = sceneOf(state);
    const party = [...state.ballots.keys()].filter((seat) => !state.out.includes(seat));
    return isEnding(scene) ? { winners: scene === 'victory' ? party : [] } : null;
  },

  view,
  save: saveFormat,
  votes: { hasBallot, close, replace: (state, seat) => (state.ballots[seat] ? movesIn(state) : undefined) },
};

export default definition;
