import type { Move } from '../../shared/games/index.ts';
import { Refusal } from '../../shared/protocol/errors.ts';
import type { Dice } from '../engine/definition.ts';
import type { InstalledGame } from '../engine/game.ts';
import { playMove } from '../engine/match/match.ts';
import { shuffled } from '../engine/shuffled.ts';
import { holderAt } from '../rooms/model/seats.ts';
import type { RoomState, World } from '../rooms/model/state.ts';
import { firstTable, turnOf, withMatch } from '../rooms/model/tables.ts';

/** A seat is offered only moves that have to be filled in, and the game accepts no example of them. */
export class NoExample extends Error {
  readonly move: string;

  constructor(move: string) {
    super(`"moveSchemas.${move}" has no example that can be played.`);
    this.move = move;
  }
}

function examplesOf(offer: Move, game: InstalledGame): Move[] {
  const schema = game.plugin?.moveSchemas[offer.type];
  return schema ? ((schema.examples ?? []) as object[]).map((example) => ({ ...example, ...offer })) : [offer];
}

/** Whom the match waits for, among these members or among all. */
export function awaitedAmong(room: RoomState, members?: string[]) {
  const table = firstTable(room);
  const waiting = table.match?.facts.waiting ?? [];
  return waiting.filter(({ seat }) => !members || members.includes(holderAt(room, table, seat) ?? ''));
}

/** The room after a random move by one of those that it waits for. */
export async function withRandomMove(room: RoomState, world: World, dice: Dice, members?: string[]) {
  const { match } = firstTable(room);
  const [first] = shuffled(awaitedAmong(room, members), dice);
  if (!match || !first?.moves[0]) return room;
  const moves = first.moves.flatMap((offer) => examplesOf(offer, room.game));
  for (const move of shuffled(moves, dice)) {
    try {
      return withMatch(room, 0, await playMove(match, first.seat, move, turnOf(room, world)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  throw new NoExample(first.moves[0].type);
}
