import { refuse } from '../../../shared/text/refuse.ts';
import { gameOf } from '../../games/index.ts';
import { idsIn } from '../../engine/match/attachments.ts';
import type { RoomState } from '../model/state.ts';
import { standpointOf } from './member-view.ts';

/** At the tables of others, a member may see what any watcher does. */
export function requireShown(room: RoomState, member: string, id: string): void {
  const { table, seat } = standpointOf(room, member);
  const isShown = room.tables.some(
    ({ match }, number) =>
      match?.attachments?.[id] !== undefined &&
      idsIn(gameOf(room.game).view(match.state, number === table ? seat : null)).has(id),
  );
  if (!isShown) refuse('forbidden', 'attachment-hidden');
}
