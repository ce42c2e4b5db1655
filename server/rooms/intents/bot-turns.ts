import type { Bot, Move } from '../../../shared/games/index.ts';
import { timeLeft } from '../../../shared/protocol/clock.ts';
import type { Waiting } from '../../../shared/protocol/room.ts';
import type { MoveTask } from '../../engine/bots.ts';
import { isOutOfTime } from '../../engine/match/clocks.ts';
import { playMove, type MatchState } from '../../engine/match/match.ts';
import { playerIn } from '../model/seats.ts';
import type { RoomState, Table, World } from '../model/state.ts';
import { turnOf, withMatch } from '../model/tables.ts';

export interface BotTurn extends Waiting {
  /** Differs whenever an answer to the one before would be out of date. */
  name: string;
  table: number;
  match: MatchState;
  bot: Bot;
}

function botTurnAt(room: RoomState, { match, seats }: Table, table: number): BotTurn | undefined {
  if (!match || !seats.some((seat) => playerIn(room, seat).bot)) return undefined;
  for (const { seat, moves } of match.facts.waiting) {
    const bot = seats[seat] && playerIn(room, seats[seat]).bot;
    if (bot) return { name: JSON.stringify([match.decision, seat, bot]), table, match, seat, moves, bot };
  }
  return undefined;
}

/** At most one at each table. */
export function botTurns(room: RoomState): BotTurn[] {
  if (!room.players.some(({ bot }) => bot)) return [];
  return room.tables.flatMap((table, number) => botTurnAt(room, table, number) ?? []);
}

/** Time for players to see the move before. */
const PAUSE_MS = 900;
/** In a timed match the pauses of a whole game must not add up to a loss. */
const PAUSES_PER_BANK = 40;

/** A natural wait before a bot moves. */
export function pauseBefore({ match, seat }: BotTurn, { game }: RoomState): number {
  const pauseMs = game.eventMs?.[match.events.at(-1)?.type ?? ''] ?? PAUSE_MS;
  return Math.min(pauseMs, (match.clocks?.[seat] ?? Infinity) / PAUSES_PER_BANK);
}

/** A bot may use this part of what is left on its clock for one move, or of the turn timer. */
const [SHARE_OF_BANK, SHARE_OF_TIMER] = [1 / 20, 1 / 2];

export function taskFor({ match, seat, moves, bot }: BotTurn, { settings }: RoomState, now: number): MoveTask {
  // The turn timer does not run for a bot, but it keeps nobody waiting longer than a person could.
  const leftMs = timeLeft(match, now) ?? (settings.turnSeconds === null ? undefined : settings.turnSeconds * 1000);
  const withinMs = leftMs && leftMs * (match.clock ? SHARE_OF_BANK : SHARE_OF_TIMER);
  return { position: match.position, seat, moves, bot, withinMs };
}

/** An answer that comes after its turn has passed is dropped. */
export async function playBotMove(room: RoomState, { name }: BotTurn, move: Move, world: World): Promise<RoomState> {
  const turn = botTurns(room).find((each) => each.name === name);
  if (!turn || isOutOfTime(turn.match, world.sentAt ?? world.now)) return room;
  return withMatch(room, turn.table, await playMove(turn.match, turn.seat, move, turnOf(room, world)));
}
