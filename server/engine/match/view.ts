import type { Match } from '../../../shared/protocol/room.ts';
import type { InstalledGame } from '../game.ts';
import { unlessEmpty, type Facts } from '../position.ts';
import { channelsOf } from './channels.ts';
import { eventsFor } from './events.ts';
import { resignedIn, type MatchState } from './match.ts';

/** The game as `seat` is shown it, or as a watcher is for null. */
export const viewFrom = ({ view, seatViews }: Facts, seat: number | null) =>
  seat === null || !seatViews ? view : seatViews[seat];

/** In a game with secrets, a seat's moves are its own business. */
function waitingAsSeen({ waiting }: Facts, { open, hideWaiting }: InstalledGame, seat: number | null) {
  if (open) return waiting;
  return waiting.flatMap((each) => (each.seat === seat ? each : hideWaiting ? [] : { seat: each.seat, moves: [] }));
}

/** The match as `seat` sees it, or `watcher`. `askers` are the seats whose players may ask for a takeback. */
export function viewMatch(
  match: MatchState,
  game: InstalledGame,
  seat: number | null,
  askers: number[],
  watcher?: string,
): Match {
  const { facts } = match;
  const { outcome } = facts;
  const mayAsk = (each: number) => askers.includes(each);
  return {
    number: match.number,
    decision: match.decision,
    waiting: waitingAsSeen(facts, game, seat),
    extraMoves: game.open ? facts.extraMoves : unlessEmpty(facts.extraMoves?.filter((each) => each.seat === seat)),
    hostMoves: facts.hostMoves,
    audienceMoves: watcher === undefined ? undefined : facts.audienceMoves,
    audienceChoice: watcher === undefined ? undefined : facts.audienceChoices?.[watcher],
    channels: seat === null ? undefined : channelsOf(facts, seat),
    view: viewFrom(facts, seat),
    events: eventsFor(match, seat),
    outcome,
    record: facts.record,
    deadline: match.deadline,
    runsFrom: match.runsFrom,
    clock: match.clock,
    clocks: match.clocks,
    outOfTime: match.outOfTime,
    request: match.request,
    undo: unlessEmpty(facts.undo?.filter(mayAsk)),
    redo: unlessEmpty(facts.redo?.filter(mayAsk)),
    hints: match.hints,
    resigned: unlessEmpty(resignedIn(match)),
    secret: (!outcome && !game.open) || undefined,
    waitingHidden: (!outcome && game.hideWaiting) || undefined,
    closable: facts.hasBallot || undefined,
    entry: match.entry,
  };
}
