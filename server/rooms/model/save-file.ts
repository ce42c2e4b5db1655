import { gameOf } from '../../games/index.ts';
import { clocksAt } from '../../engine/match/clocks.ts';
import type { MatchState } from '../../engine/match/match.ts';
import { makeSaveFile } from '../../engine/saves/save-file.ts';
import { playerIn } from './seats.ts';
import type { RoomState, SeatState } from './state.ts';

export function saveFileOf(room: RoomState, seats: SeatState[], match: MatchState, now: number): string {
  const players = seats.map((seat) => playerIn(room, seat)).map(({ name, bot }) => (bot ? { bot } : { name }));
  const { state, clock } = match;
  const clocks = clocksAt(room.pausedAt ?? now, match, gameOf(room.game));
  return makeSaveFile({ game: room.game, state, players, timing: clock && clocks && { clock, clocks } });
}
