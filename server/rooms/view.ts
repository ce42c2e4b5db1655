import { refuse } from '../../shared/errors.ts';
import type { Preview } from '../../shared/http.ts';
import type { Room } from '../../shared/room.ts';
import { seatName } from '../../shared/seats.ts';
import { gameOf } from '../games/index.ts';
import { makeSaveFile } from '../match/save-file.ts';
import { viewMatch } from '../match/view.ts';
import { askers } from './playing.ts';
import { findMember, isPlaying, type RoomState, type World } from './state.ts';

/** The room as its members see it. */
export function viewRoom(room: RoomState, isOnline: World['isOnline']): Room {
  const { code, seq, game, options, settings, host, seats, match } = room;
  return {
    code,
    seq,
    game,
    options,
    settings,
    host,
    members: room.members.map(({ id, name, tv }) => ({ id, name, online: isOnline(id), tv })),
    seats,
    match: match && viewMatch(match, gameOf(game), askers(seats)),
  };
}

/** The room as someone sees it who has only its code. */
export function previewRoom(room: RoomState): Preview {
  return {
    code: room.code,
    game: room.game,
    hostName: findMember(room, room.host)?.name ?? '',
    members: room.members.length,
    locked: room.settings.locked,
    playing: isPlaying(room),
  };
}

export function saveRoom(room: RoomState): string {
  if (!room.match) refuse('illegal', 'There is no match to save yet.');
  const players = room.seats.map((seat, number) =>
    'bot' in seat ? { bot: seat.bot } : { name: seatName(room, number) },
  );
  return makeSaveFile({ game: room.game, state: room.match.state, players });
}
