import { refuse } from '../../../shared/text/refuse.ts';
import { viewFrom } from '../../engine/match/view.ts';
import { idsIn } from '../../engine/attachments.ts';
import type { RoomState } from '../model/state.ts';
import { standpointOf } from './member-view.ts';

/** At the tables of others, a member may see what any watcher does. */
export function requireShown(room: RoomState, member: string, id: string): void {
  const { table, seat } = standpointOf(room, member);
  const isShown = room.tables.some(
    ({ match }, number) =>
      match?.attachments?.[id] !== undefined && idsIn(viewFrom(match.facts, number === table ? seat : null)).has(id),
  );
  if (!isShown) refuse('forbidden', 'attachment-hidden');
}
