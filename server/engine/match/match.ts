import type { Reason } from '../../../shared/protocol/errors.ts';
import type { GameId } from '../../../shared/games/catalog.ts';
import type { Move } from '../../../shared/games/index.ts';
import { offerFor } from '../../../shared/games/offers.ts';
import type { Result } from '../../../shared/protocol/messages.ts';
import { because, refuse } from '../../../shared/text/refuse.ts';
import type { Match, MatchEvent } from '../../../shared/protocol/room.ts';
import type { Dice, Game, Step } from '../game.ts';
import { stillHeld, takeAttachments, type Attachments, type Keep } from './attachments.ts';
import { withEvents, type Events } from './events.ts';

type Timing = Pick<Match, 'deadline' | 'clock' | 'clocks' | 'outOfTime'>;

/** One play of any game, as it is stored. */
export interface MatchState extends Events, Timing, Pick<Match, 'number' | 'decision' | 'request' | 'hints'> {
  state: unknown;
  attachments?: Attachments;
  /** What the scoreboard was told of its end, so that an undo takes back the same. */
  result?: Result;
  /** No end of it goes on the scoreboard: it was decided before it was loaded, or a tournament reports it. */
  unscored?: true;
  /** Its tournament has entered how it ended. */
  reported?: true;
}

/** What a change to a match needs from outside. */
export interface Turn {
  game: Game;
  dice: Dice;
  /** An unused number, in case the change opens a new question. */
  nextDecision: number;
  /** Absent where nothing is stored, as in a game's checks. */
  keep?: Keep;
}

/** Any step lets a takeback request lapse. `cause` comes before the step's own events. */
export function advance(match: MatchState, step: Step<GameId, unknown>, turn: Turn, cause: MatchEvent[] = []) {
  const decision = step.sameDecision ? match.decision : turn.nextDecision;
  const next: MatchState = { ...match, state: step.state, decision, request: undefined };
  if (match.attachments) next.attachments = stillHeld(match.attachments, step.state);
  return withEvents(next, [...cause, ...step.events]);
}

/** To the game a loss on time is a resignation, but not to the players. */
export const resignedIn = ({ state, outOfTime }: MatchState, game: Game) =>
  game.resigned(state).filter((seat) => seat !== outOfTime);

export function requireRunning(match: MatchState, game: Game): void {
  if (game.outcome(match.state)) refuse('illegal', 'match-over');
}

interface MoveRules {
  whyNot(move: Move): Reason | undefined;
  play(move: Move): Step<GameId, unknown>;
}

/** A game is handed a listed move as it offered it, so a sender can add nothing. */
function playOffered(match: MatchState, sent: Move, offers: Move[], turn: Turn, rules: MoveRules): MatchState {
  const offer = offerFor(sent, offers) ?? refuse('illegal', rules.whyNot(sent) ?? because('illegal-move'));
  const check = turn.game.moveChecks.get(offer.type);
  if (!check) return advance(match, rules.play(offer), turn);

  // The check fills in defaults.
  const checked = structuredClone(sent);
  check(checked);
  const [move, added] = takeAttachments(checked, turn.game, turn.dice, turn.keep);
  const objection = rules.whyNot(move);
  if (objection) refuse('illegal', objection);
  const attachments = turn.game.attachments && { ...match.attachments, ...added };
  return advance({ ...match, ...(attachments && { attachments }) }, rules.play(move), turn);
}

/** With `replace`, a seat that has voted changes its ballot. */
export function playMove(match: MatchState, seat: number, move: Move, turn: Turn, replace = false): MatchState {
  const { game, dice } = turn;
  const { state } = match;
  requireRunning(match, game);
  const awaited =
    game.waiting(state).find((waiting) => waiting.seat === seat)?.moves ??
    (replace ? game.votes?.replace?.(state, seat) : undefined);
  const extra = game.extraMoves?.(state, seat) ?? [];
  if (!awaited && !extra.some(({ type }) => type === move.type)) {
    refuse('illegal', game.votes?.replace ? 'no-vote' : 'not-your-turn');
  }
  return playOffered(match, move, [...(awaited ?? []), ...extra], turn, {
    whyNot: (meant) => game.whyNot?.(state, meant, seat),
    play: (meant) => game.play(state, seat, meant, dice),
  });
}

export function playHostMove(match: MatchState, move: Move, turn: Turn): MatchState {
  const host = turn.game.host ?? refuse('illegal', 'no-host-moves');
  requireRunning(match, turn.game);
  return playOffered(match, move, host.moves(match.state), turn, {
    whyNot: () => undefined,
    play: (meant) => host.play(match.state, meant, turn.dice),
  });
}

export function resign(match: MatchState, seat: number, turn: Turn): MatchState {
  const { game, dice } = turn;
  requireRunning(match, game);
  if (game.resigned(match.state).includes(seat)) refuse('illegal', 'already-resigned');
  return advance(match, game.resign(match.state, seat, dice), turn, [{ type: 'resigned', seat }]);
}

export function timeOut(match: MatchState, turn: Turn): MatchState {
  const { game, dice } = turn;
  const late = game
    .waiting(match.state)
    .map(({ seat }): MatchEvent => ({ type: 'timed-out', seat, ...(game.hideWaiting && { to: [seat] }) }));
  return advance(match, game.timeOut(match.state, dice), turn, late);
}

export function closeVote(match: MatchState, turn: Turn): MatchState {
  const { votes } = turn.game;
  requireRunning(match, turn.game);
  if (!votes?.hasBallot(match.state)) refuse('illegal', 'no-votes-yet');
  return advance(match, votes.close(match.state, turn.dice), turn);
}

export function takeHint(match: MatchState, seat: number, seats: number): MatchState {
  const hints = Array.from({ length: seats }, (_, each) => (match.hints?.[each] ?? 0) + Number(each === seat));
  return withEvents({ ...match, hints }, [{ type: 'hint', seat }]);
}
