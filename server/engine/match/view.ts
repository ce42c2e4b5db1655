import type { Direction, Match, Waiting } from '../../../shared/protocol/room.ts';
import type { Game } from '../game.ts';
import { eventsFor } from './events.ts';
import { resignedIn, type MatchState } from './match.ts';

const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

function extraMovesOf(game: Game, state: unknown, viewer: number | null, seats: number): Waiting[] {
  if (!game.extraMoves) return [];
  const shown = game.open ? [...Array(seats).keys()] : viewer === null ? [] : [viewer];
  return shown.map((seat) => ({ seat, moves: game.extraMoves?.(state, seat) ?? [] })).filter(({ moves }) => moves[0]);
}

/**
 * The match as `seat` sees it, or as a watcher does for null. `askers` are the seats whose players may ask for a
 * takeback. In a game without secrets, the extra moves of the first `seats` are shown too.
 */
export function viewMatch(match: MatchState, game: Game, seat: number | null, askers: number[], seats = 0): Match {
  const { state } = match;
  const outcome = game.outcome(state);
  const able = (direction: Direction) =>
    unlessEmpty(askers.filter((asker) => game.takebacks?.rewind(state, direction, [asker]) !== undefined));
  return {
    number: match.number,
    decision: match.decision,
    waiting: game
      .waiting(state)
      .filter((each) => game.open || !game.hideWaiting || each.seat === seat)
      .map((each) => (game.open || each.seat === seat ? each : { seat: each.seat, moves: [] })),
    extraMoves: outcome ? undefined : unlessEmpty(extraMovesOf(game, state, seat, seats)),
    hostMoves: outcome ? undefined : unlessEmpty(game.host?.moves(state) ?? []),
    view: game.view(state, seat),
    events: eventsFor(match, seat),
    outcome,
    record: outcome ? game.record?.(state) : undefined,
    deadline: match.deadline,
    clock: match.clock,
    clocks: match.clocks,
    outOfTime: match.outOfTime,
    request: match.request,
    undo: able('undo'),
    redo: able('redo'),
    hints: match.hints,
    resigned: unlessEmpty(resignedIn(match, game)),
    secret: (!outcome && !game.open) || undefined,
    closable: (!outcome && game.votes?.hasBallot(state)) || undefined,
  };
}
