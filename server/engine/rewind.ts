// Takebacks. Unless a game's state remembers its own past, the position keeps the moves and replays them.
import type { Move } from '../../shared/games/index.ts';
import { limits } from '../../shared/limits.ts';
import type { Direction } from '../../shared/protocol/room.ts';
import type { AnyDefinition } from './game.ts';
import type { Line, Position } from './position.ts';

function noDice(): never {
  throw new Error('play() used the dice for a move that it had played without them.');
}

function replay(game: AnyDefinition, start: Position, moves: Line['moves']): Position {
  const state = moves.reduce((before, { seat, move }) => game.play(before, seat, move, noDice).state, start.state);
  return { ...start, steps: start.steps + moves.length, state };
}

/** The line after a move that used no dice. */
export function lineAfter(game: AnyDefinition, before: Position, seat: number, move: Move): Line {
  const { line, ...bare } = before;
  let start = line?.start ?? bare;
  const moves = [...(line?.moves.slice(0, line.played) ?? []), { seat, move }];
  if (moves.length > limits.takebackMoves) start = replay(game, start, moves.splice(0, 1));
  return { start, moves, played: moves.length };
}

/** How many of the line's moves stand once it is the turn of one of `seats`. A redo stops at the line's end too. */
function placeOnLine({ moves, played }: Line, direction: Direction, seats: number[]): number | undefined {
  const step = direction === 'undo' ? -1 : 1;
  for (let place = played + step; place >= 0 && place <= moves.length; place += step) {
    const next = moves[place];
    if (!next || seats.includes(next.seat)) return place;
  }
  return undefined;
}

export function canRewind(game: AnyDefinition, { state, line }: Position, direction: Direction, seat: number): boolean {
  const found = game.rewind ? game.rewind(state, direction, [seat]) : line && placeOnLine(line, direction, [seat]);
  return found !== undefined;
}

/** The nearest earlier or later position that is up to one of `seats`, if there is one. */
export function rewound(
  game: AnyDefinition,
  position: Position,
  direction: Direction,
  seats: number[],
): Position | undefined {
  if (game.rewind) {
    const state = game.rewind(position.state, direction, seats);
    return state === undefined ? undefined : { ...position, state };
  }
  const { line } = position;
  const played = line && placeOnLine(line, direction, seats);
  if (!line || played === undefined) return undefined;
  return { ...replay(game, line.start, line.moves.slice(0, played)), line: { ...line, played } };
}
