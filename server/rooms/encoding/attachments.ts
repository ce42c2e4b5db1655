import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { Texts } from '../../store/store.ts';
import type { RoomState } from '../model/state.ts';

const attachmentsOf = ({ tables }: RoomState) =>
  new Map(tables.flatMap(({ match }) => Object.entries(match?.attachments ?? {})));

const hasAttachments = ({ tables }: RoomState) => tables.some(({ match }) => match?.attachments);

/** Refuses a change that has added to a room's attachments and left them over their limit. */
export function requireAttachmentsFit(room: RoomState, before: RoomState): void {
  if (!hasAttachments(room)) return;
  const [held, old] = [attachmentsOf(room), attachmentsOf(before)];
  const bytes = [...held.values()].reduce((sum, size) => sum + size, 0);
  const isOver = held.size > limits.attachmentsPerRoom || bytes > limits.attachmentBytesPerRoom;
  if (!isOver || [...held.keys()].every((id) => old.has(id))) return;
  const [most, megabytes] = [limits.attachmentsPerRoom, limits.attachmentBytesPerRoom / 1024 / 1024];
  refuse('illegal', 'attachments-full', { most, megabytes });
}

/** What to store beside a commit: those of `added` that a match holds, and a deletion for each that none does. */
export function encodeAttachments(room: RoomState, before: RoomState, added: Texts): Texts | undefined {
  if (!hasAttachments(room) && !hasAttachments(before)) return undefined;
  const held = attachmentsOf(room);
  const fresh = Object.entries(added).filter(([id]) => held.has(id));
  const gone = [...attachmentsOf(before).keys()].filter((id) => !held.has(id)).map((id) => [id, ''] as const);
  return Object.fromEntries([...fresh, ...gone]);
}
