import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { Texts } from '../../store/store.ts';
import type { RoomState } from '../model/state.ts';

const attachmentsOf = ({ tables }: RoomState) =>
  new Map(tables.flatMap(({ match }) => Object.entries(match?.attachments ?? {})));

/** What to store beside a change: those of `added` that a match holds, and a deletion for each that none does. */
export function encodeAttachments(room: RoomState, before: RoomState, added: Texts): Texts | undefined {
  if (![room, before].some(({ tables }) => tables.some(({ match }) => match?.attachments))) return undefined;
  const held = attachmentsOf(room);
  const fresh = Object.entries(added).filter(([id]) => held.has(id));
  const bytes = [...held.values()].reduce((sum, size) => sum + size, 0);
  if (fresh.length > 0 && (held.size > limits.attachmentsPerRoom || bytes > limits.attachmentBytesPerRoom)) {
    const [most, megabytes] = [limits.attachmentsPerRoom, limits.attachmentBytesPerRoom / 1024 / 1024];
    refuse('illegal', 'attachments-full', { most, megabytes });
  }
  const gone = [...attachmentsOf(before).keys()].filter((id) => !held.has(id)).map((id) => [id, ''] as const);
  return Object.fromEntries([...fresh, ...gone]);
}
