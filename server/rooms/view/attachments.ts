import { viewFrom } from '../../engine/match/view.ts';
import { idsIn } from '../../engine/attachments.ts';
import type { RoomState } from '../model/state.ts';
import { standpointOf } from './member-view.ts';

/** At the tables of others, a member may see what any watcher does. */
export function isShownAtTable(room: RoomState, member: string, id: string): boolean {
  const { table, seat } = standpointOf(room, member);
  return room.tables.some(
    ({ match }, number) =>
      (match?.attachments?.[id] ?? match?.kept?.[id]) !== undefined &&
      match &&
      idsIn(viewFrom(match.facts, number === table ? seat : null)).has(id),
  );
}
