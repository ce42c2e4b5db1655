// Who may open what. It goes by player, so that it follows a person to another device.
import { refuse } from '../../../shared/text/refuse.ts';
import type { Row } from '../model/history.ts';
import { findMember } from '../model/members.ts';
import type { AttachmentReader, RoomState } from '../model/state.ts';
import { findRow } from './stored.ts';

export const peopleHere = ({ players }: RoomState) =>
  players.filter(({ member, left }) => member !== undefined && !left).map(({ id }) => id);

/** Gives a function that says whether one of a member's players was there for an entry. */
function wasThere({ players }: RoomState, member: string): (row: Row) => boolean {
  const own = players.filter((player) => player.member === member && !player.left);
  return ({ present }) => own.some(({ id }) => present.includes(id));
}

/** Gives a function that says whether a member may open an entry. */
export function openableBy(room: RoomState, member: string): (row: Row) => boolean {
  const { shown, privateUpTo = 0 } = room.history;
  const isShared = (row: Row) => !!room.settings.shareHistory && Number(row.id) > privateUpTo;
  const isOwn = wasThere(room, findMember(room, member)?.openedBy ?? member);
  if (!shown?.tvs.includes(member)) return (row) => isShared(row) || isOwn(row);
  const isHosts = wasThere(room, room.owner);
  const isShown = (row: Row) => row.id === shown.entry || (!!shown.album && !!row.attachments && isHosts(row));
  return (row) => isShared(row) || isOwn(row) || isShown(row);
}

export async function requireRow(room: RoomState, id: string, from: AttachmentReader): Promise<Row> {
  return (await findRow(room.history, id, from)) ?? refuse('not-found', 'no-such-entry');
}

export async function requireOpenable(room: RoomState, member: string, id: string, from: AttachmentReader) {
  const row = await requireRow(room, id, from);
  return openableBy(room, member)(row) ? row : refuse('forbidden', 'entry-private');
}
