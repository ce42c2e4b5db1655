import type { Move } from '../../../shared/games/index.ts';
import { offerFor } from '../../../shared/games/offers.ts';
import type { Result } from '../../../shared/protocol/messages.ts';
import type { Match, MatchEvent, Waiting } from '../../../shared/protocol/room.ts';
import { because, refuse } from '../../../shared/text/refuse.ts';
import { stillHeld, type Attachments } from '../attachments.ts';
import type { Dice } from '../definition.ts';
import { GameFault, type InstalledGame } from '../game.ts';
import { awaitedIn, seatsOf, type Facts, type Position } from '../position.ts';
import type { Request } from '../runner.ts';
import { chargeTurn, moverIn } from './clocks.ts';
import { withEvents, type Events } from './events.ts';

type Timing = Pick<Match, 'deadline' | 'runsFrom' | 'clock' | 'clocks' | 'outOfTime'>;

/** One play of any game, as it is stored. */
export interface StoredMatch
  extends Events, Timing, Pick<Match, 'number' | 'decision' | 'request' | 'hints' | 'entry'> {
  position: Position;
  /** In a game with `absence`, the seats that have been offline since the present phase began. */
  attendance?: { phase: string; absent: number[] };
  /** In such a game, when the question or the number of seats that it waits for last changed. */
  waitingSince?: number;
  /** When it last went on without seats that were offline. */
  skippedAt?: number;
  /** Of the plug-in, when the match began. */
  edition?: string;
  /** They are deleted when it is put away. */
  attachments?: Attachments;
  /** Those that have passed to its entry in the history. */
  kept?: Attachments;
  /** The room's `seq` when the history took them. */
  keptAt?: number;
  /** The players who were in the room then. */
  keptFor?: string[];
  /** It has finished, and the history had no space for it. */
  unkept?: true;
  /** What the scoreboard was told of its end, so that an undo takes back the same. */
  result?: Result;
  /** No end of it goes on the scoreboard: it was decided before it was loaded, or a tournament reports it. */
  unscored?: true;
  /** Its tournament has entered how it ended. */
  reported?: true;
}

/** A match in play. Storing, timing, scoring and sending read its `facts`, and do not ask the game again. */
export interface MatchState extends StoredMatch {
  facts: Facts;
}

/** Hands over an attachment's text, to be stored with the change under way. */
type Keep = (id: string, text: string) => void;

/** What a change to a match needs from outside. */
export interface Turn {
  game: InstalledGame;
  dice: Dice;
  room?: string;
  now: number;
  /** An unused number, in case the change opens a new question. */
  nextDecision: number;
  keep?: Keep;
}

async function stepFrom({ position, facts, edition }: MatchState, request: Request, { game, dice, room }: Turn) {
  try {
    return await game.runner.step({ position, awaited: awaitedIn(facts), room }, request, dice);
  } catch (error) {
    const hasChanged = error instanceof GameFault && edition !== undefined && edition !== game.edition;
    if (hasChanged) error.reason = because('plugin-state-changed', { title: game.title });
    throw error;
  }
}

/** Takes a step. Any step lets a takeback request lapse. `cause` comes before the step's own events. */
export async function advance(
  match: MatchState,
  request: Request,
  turn: Turn,
  cause: MatchEvent[] = [],
): Promise<MatchState> {
  const { position, facts, events, sameDecision, restartTimer, attached } = await stepFrom(match, request, turn);
  const decision = sameDecision ? match.decision : turn.nextDecision;
  const next: MatchState = { ...match, position, facts, decision, request: undefined };
  if (match.attachments ?? attached) {
    const attachments = { ...match.attachments };
    for (const [id, text] of Object.entries(attached ?? {})) {
      turn.keep?.(id, text);
      attachments[id] = Buffer.byteLength(text);
    }
    next.attachments = stillHeld(attachments, position);
  }
  if (match.clock && (!sameDecision || moverIn(next) !== moverIn(match))) {
    next.clocks = chargeTurn(match, turn.now, request.type === 'move');
    next.deadline = next.runsFrom = undefined;
  }
  const isNewWait = !sameDecision || facts.waiting.length !== match.facts.waiting.length;
  if (facts.phase !== undefined && isNewWait) next.waitingSince = turn.now;
  if (restartTimer && !match.clock) next.deadline = next.runsFrom = undefined;
  return withEvents(next, [...cause, ...events]);
}

/** To the game a loss on time is a resignation, but not to the players. */
export const resignedIn = ({ position, outOfTime, clocks }: StoredMatch) =>
  position.out.filter((seat) => seat !== outOfTime && clocks?.[seat] !== 0);

export function requireRunning({ facts }: MatchState): void {
  if (facts.outcome) refuse('illegal', 'match-over');
}

export const movesOf = (offers: Waiting[] | undefined, seat: number) =>
  offers?.find((each) => each.seat === seat)?.moves;

/** With `replace`, a seat that has voted changes its ballot. */
export async function playMove(
  match: MatchState,
  seat: number,
  sent: Move,
  turn: Turn,
  replace = false,
): Promise<MatchState> {
  const { waiting, replacements, extraMoves } = match.facts;
  requireRunning(match);
  const awaited = movesOf(waiting, seat) ?? (replace ? movesOf(replacements, seat) : undefined);
  const extra = movesOf(extraMoves, seat) ?? [];
  if (!awaited && !extra.some(({ type }) => type === sent.type)) {
    refuse('illegal', replacements ? 'no-vote' : 'not-your-turn');
  }
  const move =
    offerFor(sent, [...(awaited ?? []), ...extra]) ??
    refuse('illegal', (await turn.game.runner.whyNot(match.position, seat, sent)) ?? because('illegal-move'));
  return await advance(match, { type: 'move', seat, move, sent, isExtra: !awaited?.includes(move) }, turn);
}

export function playHostMove(match: MatchState, sent: Move, turn: Turn): Promise<MatchState> {
  requireRunning(match);
  const offers = match.facts.hostMoves ?? refuse('illegal', 'no-host-moves');
  const move = offerFor(sent, offers) ?? refuse('illegal', 'illegal-move');
  return advance(match, { type: 'host-move', move, sent }, turn);
}

export function playAudienceMove(match: MatchState, watcher: string, sent: Move, turn: Turn): Promise<MatchState> {
  requireRunning(match);
  const offers = match.facts.audienceMoves ?? refuse('illegal', 'no-audience-moves');
  const move = offerFor(sent, offers) ?? refuse('illegal', 'illegal-move');
  return advance(match, { type: 'audience-move', watcher, move, sent }, turn);
}

export function resign(match: MatchState, seat: number, turn: Turn): Promise<MatchState> {
  requireRunning(match);
  if (match.position.out.includes(seat)) refuse('illegal', 'already-resigned');
  return advance(match, { type: 'resign', seat }, turn, [{ type: 'resigned', seat }]);
}

/** The deadline has come. With a clock the mover loses, and otherwise the game acts for whoever is late. */
export function timeOut(match: MatchState, turn: Turn): Promise<MatchState> {
  const late = match.facts.waiting.map(({ seat }): MatchEvent => ({
    type: 'timed-out',
    seat,
    ...(turn.game.hideWaiting && { to: [seat] }),
  }));
  const seat = moverIn(match);
  return match.clock && seat !== undefined
    ? advance({ ...match, outOfTime: seat }, { type: 'resign', seat }, turn, late)
    : advance(match, { type: 'time-out' }, turn, late);
}

export function closeVote(match: MatchState, turn: Turn): Promise<MatchState> {
  requireRunning(match);
  if (!match.facts.hasBallot) refuse('illegal', 'no-votes-yet');
  return advance(match, { type: 'close-vote' }, turn);
}

export function takeHint(match: MatchState, seat: number): MatchState {
  const hints = seatsOf(match.position).map((each) => (match.hints?.[each] ?? 0) + Number(each === seat));
  return withEvents({ ...match, hints }, [{ type: 'hint', seat }]);
}
