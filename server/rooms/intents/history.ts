import { refuse } from '../../../shared/text/refuse.ts';
import type { historyIntents } from '../../../shared/protocol/history.ts';
import { withGame } from '../../tournaments/state.ts';
import { requireOwnHistory, requireOwnEntry, requireOpenable, requireRow } from '../history/access.ts';
import { hasUnkept, removeEntry } from '../history/entries.ts';
import { requireHost, requireOwner } from '../model/members.ts';
import { withdrawResult } from '../model/scoreboard.ts';
import type { RoomState, World } from '../model/state.ts';
import { withMatch } from '../model/tables.ts';
import { withTournament } from '../tournament/current.ts';
import { enterGame } from '../tournament/entries.ts';
import type { Handlers } from './handler.ts';

/** A match that is still at its table loses its attachments with its entry, and has no result left to undo. */
const withoutEntryAtTables = (before: RoomState, entry: string) =>
  before.tables.reduce((room, { match }, number) => {
    if (match?.entry !== entry) return room;
    return withMatch(room, number, { ...match, entry: undefined, kept: undefined, result: undefined, unscored: true });
  }, before);

/** Tries again what the history had no space for. The step after this change enters a lone match or a tournament. */
async function withSpaceMade(before: RoomState, world: World): Promise<RoomState> {
  let room = before;
  for (const [number, { match }] of before.tables.entries()) {
    if (!match?.unkept) continue;
    room = withMatch(room, number, { ...match, unkept: undefined });
    if (room.tournament) room = await enterGame(room, number, world);
  }
  if (room.tournament) room = { ...room, tournament: { ...room.tournament } };
  return hasUnkept(room) ? room : { ...room, history: { ...room.history, full: undefined } };
}

export const history: Handlers<keyof typeof historyIntents> = {
  async 'delete-history'(before, sender, { entry }, world) {
    requireOwner(before, sender);
    await requireRow(before, entry, world.attachments);
    await requireOwnEntry(before, sender, entry, world.attachments);
    const [without, contents] = await removeEntry(withoutEntryAtTables(before, entry), entry, world);
    const room = await withSpaceMade(without, world);
    const game = room.tournament?.games.findIndex((pairing) => pairing.entry === entry) ?? -1;
    // The scoreboard follows a tournament's games, and drops one that has no match.
    if (game >= 0) return withTournament(room, (each) => withGame(each, game, { entry: undefined, match: undefined }));
    return contents?.result ? withdrawResult(room, contents.result) : room;
  },

  async 'show-history'(room, sender, { entry, album, slide }, world) {
    if (entry === null && !album) {
      requireHost(room, sender);
      return { ...room, history: { ...room.history, shown: undefined } };
    }
    requireOwner(room, sender);
    if (entry !== null) await requireOpenable(room, sender, entry, world.attachments);
    // Anyone with the code can join as a TV, so one that comes later is not shown it.
    const tvs = room.members.filter(({ tv }) => tv).map(({ id }) => id);
    if (tvs.length === 0) refuse('illegal', 'no-tv');
    const shown = { entry: entry ?? undefined, album: album || undefined, slide, tvs };
    return { ...room, history: { ...room.history, shown } };
  },

  /** This only says who may. The service then deletes the room from the store. */
  async 'delete-room'(room, sender, _intent, world) {
    requireOwner(room, sender);
    await requireOwnHistory(room, sender, world.attachments);
    return room;
  },
};
