import type { IntentOf } from '../../../shared/protocol/intents.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { hintsAllowed } from '../../../shared/protocol/seats.ts';
import { requireTimeLeft } from '../../engine/match/clocks.ts';
import {
  closeVote,
  playAudienceMove,
  playHostMove,
  playMove,
  requireRunning,
  resign,
  takeHint,
  type MatchState,
  type Turn,
} from '../../engine/match/match.ts';
import { answerRequest, requestRewind, rewind } from '../../engine/match/takebacks.ts';
import { requireHost, requireHostOfGame } from '../model/members.ts';
import { askers, describeSeat, holderAt, seatsHeld, watcherAt } from '../model/seats.ts';
import type { RoomState, Table } from '../model/state.ts';
import { tableAt, tableNumberOf, turnOf, withMatch } from '../model/tables.ts';
import type { Handler, Handlers } from './handler.ts';

type Type =
  'move' | 'host-move' | 'audience-move' | 'undo' | 'redo' | 'answer' | 'withdraw' | 'hint' | 'resign' | 'close-vote';

/** The sender's own table, with the question that they mean still open. */
interface Play {
  room: RoomState;
  sender: string;
  table: Table;
  match: MatchState;
  turn: Turn;
}

function inMatch<Each extends Type>(
  act: (play: Play, intent: IntentOf<Each>) => MatchState | Promise<MatchState>,
): Handler<Each> {
  return async (room, sender, intent, world) => {
    const number = tableNumberOf(room, sender);
    const table = tableAt(room, number);
    const { match } = table;
    if (!match) refuse('stale', 'no-match');
    if (match.decision !== (intent as IntentOf<Type>).decision) refuse('stale', 'game-moved-on');
    const turn = turnOf(room, world);
    requireTimeLeft(match, turn.now);
    return withMatch(room, number, await act({ room, sender, table, match, turn }, intent));
  };
}

function ownSeat({ room, sender, table }: Play, seat: number): number {
  return holderAt(room, table, seat) === sender ? seat : refuse('forbidden', 'not-your-seat');
}

function ownSeats({ room, sender, table }: Play): [number, ...number[]] {
  const [first, ...others] = seatsHeld(room, table, sender);
  return first === undefined ? refuse('forbidden', 'players-only') : [first, ...others];
}

function takeBack(play: Play, { type }: IntentOf<'undo' | 'redo'>): MatchState | Promise<MatchState> {
  const { room, table, match, turn } = play;
  const own = ownSeats(play);
  const people = askers(room, table.seats);
  if (people.length === 0) refuse('illegal', 'player-left');
  const needsConsent = people.length > own.length;
  return needsConsent ? requestRewind(match, type, own[0], turn) : rewind(match, type, own, turn);
}

/** What members can do in a match. */
export const playing: Handlers<Type> = {
  move: inMatch((play, { seat, move, replace }) => playMove(play.match, ownSeat(play, seat), move, play.turn, replace)),

  'host-move': inMatch(({ room, sender, match, turn }, { move }) => {
    requireHostOfGame(room, sender);
    return playHostMove(match, move, turn);
  }),

  'audience-move': inMatch(({ room, sender, table, match, turn }, { move }) => {
    const watcher = watcherAt(room, table, sender) ?? refuse('forbidden', 'watchers-only');
    return playAudienceMove(match, watcher, move, turn);
  }),

  undo: inMatch<'undo'>(takeBack),
  redo: inMatch<'redo'>(takeBack),

  answer: inMatch((play, { accept }) => {
    const { match, turn } = play;
    const own = ownSeats(play);
    if (match.request && own.includes(match.request.seat)) refuse('forbidden', 'not-yours-to-answer');
    return answerRequest(match, own[0], accept, turn);
  }),

  withdraw: inMatch((play) => {
    const own = ownSeats(play);
    const { seat } = play.match.request ?? refuse('illegal', 'no-request-to-withdraw');
    if (!own.includes(seat)) refuse('forbidden', 'not-your-request');
    return { ...play.match, request: undefined };
  }),

  hint: inMatch((play) => {
    const { room, table, match } = play;
    const own = ownSeats(play);
    if (!room.game.hints) refuse('illegal', 'no-hints');
    const seats = table.seats.map((seat) => describeSeat(room, seat));
    if (!hintsAllowed({ seats, settings: room.settings })) refuse('illegal', 'hints-off');
    requireRunning(match);
    const toMove = match.facts.waiting.find(({ seat }) => own.includes(seat));
    if (!toMove) refuse('illegal', 'hint-out-of-turn');
    return takeHint(match, toMove.seat);
  }),

  resign: inMatch((play, { seat }) => resign(play.match, ownSeat(play, seat), play.turn)),

  'close-vote': inMatch(({ room, sender, match, turn }) => {
    requireHost(room, sender);
    return closeVote(match, turn);
  }),
};
