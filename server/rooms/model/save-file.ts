import { clocksAt } from '../../engine/match/clocks.ts';
import type { MatchState } from '../../engine/match/match.ts';
import { makeSaveFile } from '../../engine/saves/save-file.ts';
import { playerIn } from './seats.ts';
import type { RoomState, SeatState } from './state.ts';

export async function saveFileOf(room: RoomState, seats: SeatState[], match: MatchState, now: number): Promise<string> {
  const players = seats.map((seat) => playerIn(room, seat)).map(({ name, bot }) => (bot ? { bot } : { name }));
  const { game } = room;
  const { position, clock } = match;
  const clocks = clocksAt(room.pausedAt ?? now, match);
  return makeSaveFile(
    { game, players, timing: clock && clocks && { clock, clocks } },
    await game.runner.writeSave(position),
  );
}
