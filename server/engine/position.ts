import type { Move, View } from '../../shared/games/index.ts';
import type { Outcome, Waiting } from '../../shared/protocol/room.ts';
import { refuse } from '../../shared/text/refuse.ts';
import { GameFault, type AnyDefinition } from './game.ts';
import { canRewind } from './rewind.ts';

/** A game's state with what Parlour keeps track of for it. Plain JSON: it is stored, and saved for a plug-in. */
export interface Position {
  /** Of the state's shape. */
  version: number;
  seats: number;
  /** The seats that have resigned, in rising order. */
  out: number[];
  /** Tells a position from its repetition, so that a seeded bot does not go round in circles. */
  steps: number;
  state: unknown;
  line?: Line;
}

/** The moves since the last step that cannot be taken back. Those from `played` on have been undone. */
export interface Line {
  start: Position;
  moves: { seat: number; move: Move }[];
  played: number;
}

/** Whose turn it is in a position, or how it has ended. */
export interface Turns {
  outcome: Outcome | null;
  waiting: Waiting[];
}

/** All that a game says of a position. It is asked once, so a state that cannot be shown is never stored. */
export interface Facts extends Turns {
  /** As a watcher sees it. */
  view: View;
  /** By seat, unless the game is open. */
  seatViews?: View[];
  extraMoves?: Waiting[];
  hostMoves?: Move[];
  audienceMoves?: Move[];
  /** By watcher. */
  audienceChoices?: Record<string, Move>;
  channels?: Record<string, number[]>;
  /** What the seats that have voted may change their ballots to. */
  replacements?: Waiting[];
  hasBallot?: boolean;
  /** In seconds. */
  timeLimit?: number;
  /** Not even the room's turn timer runs. */
  untimed?: true;
  /** What the game's `absence` calls this phase. */
  phase?: string | null;
  /** The seats that have a move to take back, and to make again. */
  undo?: number[];
  redo?: number[];
  record?: string;
}

export function startingAt(
  { version = 1 }: AnyDefinition,
  seats: number,
  state: unknown,
  out: number[] = [],
): Position {
  return { version, seats, out, steps: 0, state };
}

export const seatsOf = ({ seats }: Position) => [...Array(seats).keys()];

/** The position with its state in the shape that the game has today. */
export function upToDate(game: AnyDefinition, position: Position): Position {
  const { version = 1, title } = game;
  const { line, version: stored, ...rest } = position;
  if (stored === version) return position;
  if (stored > version || !game.migrate) refuse('unavailable', 'plugin-version', { stored, title, version });
  return { version, ...rest, state: game.migrate(position.state, stored) };
}

function outcomeOf(game: AnyDefinition, position: Position): Outcome | null {
  const { state, seats, out } = position;
  const outcome = game.outcome(state);
  if (outcome?.winners.some((seat) => seat >= seats))
    throw new GameFault('outcome', 'outcome() names a seat that is not there.');
  if (game.resign) return outcome ?? (out.length === seats ? { winners: [] } : null);

  const stillIn = (seat: number) => !out.includes(seat);
  if (outcome) return { winners: outcome.winners.filter(stillIn) };
  // Whoever runs out of time loses there and then, where other games play on for a seat that has resigned.
  const fewest = game.clock && seats > 1 ? 2 : 1;
  return seats - out.length < fewest ? { winners: seatsOf(position).filter(stillIn) } : null;
}

export function turnsIn(game: AnyDefinition, position: Position): Turns {
  const outcome = outcomeOf(game, position);
  const waiting = outcome ? [] : game.waiting(position.state);
  if (waiting.some(({ seat }) => seat >= position.seats))
    throw new GameFault('waiting', 'waiting() names a seat that is not there.');
  if (game.clock && waiting.length > 1)
    throw new GameFault('waiting', 'waiting() names several seats, in a game with a clock.');
  return { outcome, waiting };
}

export const awaitedIn = ({ waiting }: Turns) => waiting.map(({ seat }) => seat);

export const unlessEmpty = <Item>(items: Item[] = []) => (items.length > 0 ? items : undefined);

export function factsOf(game: AnyDefinition, position: Position, { outcome, waiting }: Turns): Facts {
  const { state, out } = position;
  const seats = seatsOf(position);
  const facts: Facts = { outcome, waiting, view: game.view(state, null) };
  if (!game.open) facts.seatViews = seats.map((seat) => game.view(state, seat));
  if (game.takebacks && out.length === 0) {
    facts.undo = seats.filter((seat) => canRewind(game, position, 'undo', seat));
    facts.redo = seats.filter((seat) => canRewind(game, position, 'redo', seat));
  }
  if (outcome) return { ...facts, record: game.record?.(state) };

  const offers = (movesOf: (seat: number) => Move[] | undefined) =>
    unlessEmpty(
      seats
        .filter((seat) => !out.includes(seat))
        .map((seat) => ({ seat, moves: movesOf(seat) ?? [] }))
        .filter(({ moves }) => moves.length > 0),
    );
  const { host, audience, votes } = game;
  if (game.extraMoves) facts.extraMoves = offers((seat) => game.extraMoves?.(state, seat));
  if (host) facts.hostMoves = unlessEmpty(host.moves(state));
  if (audience) facts.audienceMoves = unlessEmpty(audience.moves(state));
  if (audience?.chosen) facts.audienceChoices = audience.chosen(state);
  if (game.channels) facts.channels = game.channels(state);
  if (votes) facts.hasBallot = votes.hasBallot(state);
  if (votes?.replace) facts.replacements = offers((seat) => votes.replace?.(state, seat)) ?? [];
  if (game.absence) facts.phase = game.absence.phase(state);
  const limit = game.timeLimit?.(state);
  if (limit === 'none') facts.untimed = true;
  else if (typeof limit === 'number') facts.timeLimit = limit;
  return facts;
}
