import { refuse } from '../../shared/errors.ts';
import type { GameId } from '../../shared/games/catalog.ts';
import type { GameEvent, Move } from '../../shared/games/index.ts';
import type { Match, MatchEvent, NumberedEvent } from '../../shared/room.ts';
import type { Dice, Game, Step } from '../games/game.ts';
import { withFields, type Json } from '../json.ts';

/** One play of any game, as it is stored. */
export interface MatchState extends Pick<Match, 'number' | 'decision' | 'deadline' | 'request' | 'hints'> {
  state: unknown;
  events: Json<NumberedEvent>[];
  /** The number of the room's latest event, which may be from an earlier match. */
  lastEvent: number;
}

/** What a change to a match needs from outside. */
export interface Turn {
  game: Game;
  dice: Dice;
  /** An unused number, in case the change opens a new question. */
  nextDecision: number;
}

/** Enough for a client to animate a quick exchange; after a longer gap it jumps to the present. */
const KEPT_EVENTS = 3;

/** Written out and not spread, since every move comes this way and V8 is quick only with objects of one shape. */
export function withEvents(match: MatchState, events: (MatchEvent | GameEvent)[]): MatchState {
  const kept = match.events.slice(Math.max(match.events.length + events.length - KEPT_EVENTS, 0));
  let { lastEvent } = match;
  for (const event of events) kept.push(withFields(event, `"n":${++lastEvent}`));
  const { number, decision, state, deadline, request, hints } = match;
  const next = { number, decision, state, events: kept, lastEvent, deadline, request, hints };
  return next satisfies Record<keyof MatchState, unknown>;
}

/** Any step lets a takeback request lapse. `cause` comes before the step's own events. */
export function advance(before: MatchState, step: Step<GameId, unknown>, turn: Turn, cause?: MatchEvent[]) {
  const match = withEvents(before, cause ? [...cause, ...step.events] : step.events);
  match.state = step.state;
  match.request = undefined;
  if (!step.sameDecision) match.decision = turn.nextDecision;
  return match;
}

export function requireRunning(match: MatchState, game: Game): void {
  if (game.outcome(match.state)) refuse('illegal', 'The match is over.');
}

/** Moves are flat, and their schemas strip unknown fields. */
function isSameMove(offered: Record<string, unknown>, sent: Record<string, unknown>): boolean {
  for (const field in offered) if (offered[field] !== sent[field]) return false;
  return true;
}

export function playMove(match: MatchState, seat: number, move: Move, turn: Turn): MatchState {
  const { game, dice } = turn;
  requireRunning(match, game);
  const offered = game.waiting(match.state).find((waiting) => waiting.seat === seat)?.moves;
  if (!offered) refuse('illegal', game.votes ? 'That seat has no vote to cast just now.' : 'It is not your turn.');
  if (!offered.some((legal) => isSameMove(legal, move))) {
    refuse('illegal', game.whyNot?.(match.state, move) ?? 'That move cannot be played now.');
  }
  return advance(match, game.play(match.state, seat, move, dice), turn);
}

export function resign(match: MatchState, seat: number, turn: Turn): MatchState {
  const { game, dice } = turn;
  requireRunning(match, game);
  if (game.resigned(match.state).includes(seat)) refuse('illegal', 'That seat has resigned already.');
  return advance(match, game.resign(match.state, seat, dice), turn, [{ type: 'resigned', seat }]);
}

export function timeOut(match: MatchState, turn: Turn): MatchState {
  const { game, dice } = turn;
  const late = game.waiting(match.state).map(({ seat }): MatchEvent => ({ type: 'timed-out', seat }));
  return advance(match, game.timeOut(match.state, dice), turn, late);
}

export function closeVote(match: MatchState, turn: Turn): MatchState {
  const { votes } = turn.game;
  requireRunning(match, turn.game);
  if (!votes?.hasBallot(match.state)) refuse('illegal', 'A vote can be closed once somebody has voted.');
  return advance(match, votes.close(match.state, turn.dice), turn);
}

export function takeHint(match: MatchState, seat: number, seats: number): MatchState {
  const hints = Array.from({ length: seats }, (_, each) => (match.hints?.[each] ?? 0) + Number(each === seat));
  return withEvents({ ...match, hints }, [{ type: 'hint', seat }]);
}
