import { refuse } from '../../shared/errors.ts';
import type { Preview } from '../../shared/http.ts';
import type { Room } from '../../shared/room.ts';
import { seatName } from '../../shared/seats.ts';
import { gameOf } from '../games/index.ts';
import { makeSaveFile } from '../match/save-file.ts';
import { viewMatch } from '../match/view.ts';
import { askers } from './playing.ts';
import { findMember, isPlaying, type RoomState, type World } from './state.ts';

/** What members see of a room, apart from what every move changes. */
function viewTable(room: RoomState, isOnline: World['isOnline']): Omit<Room, 'seq' | 'match'> {
  const { code, game, options, settings, host, seats } = room;
  const members = room.members.map(({ id, name, tv }) => ({ id, name, online: isOnline(id), tv }));
  return { code, game, options, settings, host, members, seats };
}

const isSameTable = (a: RoomState, b: RoomState) =>
  a.game === b.game &&
  a.options === b.options &&
  a.settings === b.settings &&
  a.host === b.host &&
  a.members === b.members &&
  a.seats === b.seats;

/** Gives `room` messages, as JSON, for as long as the same members are online. A move serialises only its match. */
export function roomMessages(isOnline: World['isOnline']): (room: RoomState) => string {
  let latest: RoomState | undefined;
  let table = '';
  return (room) => {
    if (!latest || !isSameTable(room, latest)) table = JSON.stringify(viewTable(room, isOnline)).slice(1, -1);
    latest = room;
    const match = room.match && viewMatch(room.match, gameOf(room.game), askers(room.seats));
    return `["room",{${table},"seq":${room.seq},"match":${JSON.stringify(match)}}]`;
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
