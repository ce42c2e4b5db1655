import type { Bot, Move } from '../../../shared/games/index.ts';
import { gameOf } from '../../games/index.ts';
import { isOutOfTime } from '../../engine/match/clocks.ts';
import { playMove, type MatchState } from '../../engine/match/match.ts';
import { playerIn } from '../model/seats.ts';
import type { RoomState, Table, World } from '../model/state.ts';
import { turnOf, withMatch } from '../model/tables.ts';

export interface BotTurn {
  /** Differs whenever an answer to the one before would be out of date. */
  name: string;
  table: number;
  match: MatchState;
  seat: number;
  bot: Bot;
}

function botTurnAt(room: RoomState, { match, seats }: Table, table: number): BotTurn | undefined {
  if (!match || !seats.some((seat) => playerIn(room, seat).bot)) return undefined;
  for (const { seat } of gameOf(room.game).waiting(match.state)) {
    const bot = seats[seat] && playerIn(room, seats[seat]).bot;
    if (bot) return { name: JSON.stringify([match.decision, seat, bot]), table, match, seat, bot };
  }
  return undefined;
}

/** At most one at each table. */
export function botTurns(room: RoomState): BotTurn[] {
  if (!room.players.some(({ bot }) => bot)) return [];
  return room.tables.flatMap((table, number) => botTurnAt(room, table, number) ?? []);
}

/** In a timed match the pauses of a whole game must not add up to a loss. */
const PAUSES_PER_BANK = 40;

/** A natural wait before a bot moves. */
export function pauseBefore({ match, seat }: BotTurn, { game }: RoomState): number {
  const pauseMs = gameOf(game).bots?.pauseMs(match.events.at(-1)) ?? 0;
  return Math.min(pauseMs, (match.clocks?.[seat] ?? Infinity) / PAUSES_PER_BANK);
}

/** An answer that comes after its turn has passed is dropped. */
export function playBotMove(room: RoomState, { name }: BotTurn, move: Move, world: World): RoomState {
  const turn = botTurns(room).find((each) => each.name === name);
  if (!turn || isOutOfTime(turn.match, world.now)) return room;
  return withMatch(room, turn.table, playMove(turn.match, turn.seat, move, turnOf(room, world)));
}
