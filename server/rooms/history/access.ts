// Who may open or change what. It goes by player, so that it follows a person to another device.
import { refuse } from '../../../shared/text/refuse.ts';
import type { MatchState } from '../../engine/match/match.ts';
import type { Row } from '../model/history.ts';
import { findMember } from '../model/members.ts';
import type { AttachmentReader, RoomState } from '../model/state.ts';
import { findRow, rowsOf } from './stored.ts';

type Guarded = Pick<Row, 'id' | 'present' | 'attachments'>;

/** A moved player whose new device has left still counts if an earlier one is here, since they will go back to it. */
export const peopleHere = (room: RoomState) =>
  room.players
    .filter(
      ({ member, left, formerMembers }) =>
        member !== undefined && (!left || formerMembers?.some((id) => findMember(room, id))),
    )
    .map(({ id }) => id);

/** Gives a function that says whether one of a member's players was there for an entry. */
function wasThere({ players }: RoomState, member: string): (row: Guarded) => boolean {
  const own = players.filter((player) => player.member === member && !player.left);
  return ({ present }) => own.some(({ id }) => present.includes(id));
}

/** Gives a function that says whether a member may open an entry. */
export function openableBy(room: RoomState, member: string): (row: Guarded) => boolean {
  const { shown, privateUpTo = 0 } = room.history;
  const isShared = (row: Guarded) => !!room.settings.shareHistory && Number(row.id) > privateUpTo;
  const isOwn = wasThere(room, findMember(room, member)?.openedBy ?? member);
  if (!shown?.tvs.includes(member)) return (row) => isShared(row) || isOwn(row);
  const isHosts = wasThere(room, room.owner);
  const isShown = (row: Guarded) => row.id === shown.entry || (!!shown.album && !!row.attachments && isHosts(row));
  return (row) => isShared(row) || isOwn(row) || isShown(row);
}

/** Whether a member's device was in the room by the time that the history took a match's attachments. */
export const cameBefore = (room: RoomState, member: string, { keptAt = 0 }: MatchState) =>
  room.tokens[member]?.some((token) => token.seq < keptAt) === true;

/** Whether the history keeps attachments of a match on a table, and a member may not have them. */
export function areAttachmentsPrivate(room: RoomState, member: string, match: MatchState | null): boolean {
  if (!match?.kept || match.entry === undefined || cameBefore(room, member, match)) return false;
  const row = { id: match.entry, present: match.keptFor ?? [], attachments: Object.keys(match.kept).length };
  return row.attachments > 0 && !openableBy(room, member)(row);
}

export async function requireRow(room: RoomState, id: string, from: AttachmentReader): Promise<Row> {
  return (await findRow(room.history, id, from)) ?? refuse('not-found', 'no-such-entry');
}

export async function requireOpenable(room: RoomState, member: string, id: string, from: AttachmentReader) {
  const row = await requireRow(room, id, from);
  return openableBy(room, member)(row) ? row : refuse('forbidden', 'entry-private');
}

/** A host who inherited the room from people they never met may change only the entries that they were there for. */
export async function requireOwnEntry(room: RoomState, host: string, id: string, from: AttachmentReader) {
  const row = Number(id) <= (room.history.inheritedUpTo ?? 0) && (await findRow(room.history, id, from));
  if (row && !wasThere(room, host)(row)) refuse('forbidden', 'history-inherited');
}

export async function requireOwnHistory(room: RoomState, host: string, from: AttachmentReader) {
  const { inheritedUpTo } = room.history;
  if (!inheritedUpTo) return;
  const isOwn = wasThere(room, host);
  for await (const row of rowsOf(room.history, from, { before: inheritedUpTo + 1 })) {
    if (!isOwn(row)) refuse('forbidden', 'history-inherited');
  }
}
