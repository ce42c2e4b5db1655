import { viewFrom } from '../../engine/match/view.ts';
import { idsIn } from '../../engine/attachments.ts';
import { cameBefore } from '../history/access.ts';
import type { RoomState } from '../model/state.ts';
import { standpointOf } from './member-view.ts';

/**
 * At the tables of others, a member may see what any watcher does. Once the history keeps an attachment, the table
 * shows it only to devices that were here by then, and the history decides for the rest.
 */
export function isShownAtTable(room: RoomState, member: string, id: string): boolean {
  const { table, seat } = standpointOf(room, member);
  return room.tables.some(({ match }, number) => {
    if (!match) return false;
    const isHeld =
      match.attachments?.[id] !== undefined || (match.kept?.[id] !== undefined && cameBefore(room, member, match));
    return isHeld && idsIn(viewFrom(match.facts, number === table ? seat : null)).has(id);
  });
}
