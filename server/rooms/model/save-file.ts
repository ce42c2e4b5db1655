import { refuse } from '../../../shared/text/refuse.ts';
import { clocksAt } from '../../engine/match/clocks.ts';
import type { MatchState } from '../../engine/match/match.ts';
import { makeSaveFile, requireLoadable } from '../../engine/saves/save-file.ts';
import { playerIn } from './seats.ts';
import type { RoomState, SeatState } from './state.ts';

/** Refuses where the file would not hold the whole match. */
export async function saveFileOf(room: RoomState, seats: SeatState[], match: MatchState, now: number): Promise<string> {
  if (Object.keys({ ...match.attachments, ...match.kept }).length > 0) refuse('illegal', 'save-lacks-attachments');
  const players = seats.map((seat) => playerIn(room, seat)).map(({ name, bot }) => (bot ? { bot } : { name }));
  const { game } = room;
  const { position, clock } = match;
  const clocks = clocksAt(room.pausedAt ?? now, match);
  const text = makeSaveFile(
    { game, players, timing: clock && clocks && { clock, clocks } },
    await game.runner.writeSave(position),
  );
  return requireLoadable(text);
}
