import { memberOf } from '../model/players.ts';
import type { RoomState, World } from '../model/state.ts';
import { pairingAt, startNextRound } from '../tournament/current.ts';
import { forfeit, resignedAt } from '../tournament/forfeits.ts';

/** With automatic rounds: the next round, and the forfeit of each game that a player has stayed away from. */
export function tournamentTimeouts(room: RoomState, awaySince: (member: string) => number) {
  const { tournament } = room;
  if (!tournament?.settings.auto) return [];
  const { nextRoundAt } = tournament;
  if (nextRoundAt !== undefined)
    return [{ at: nextRoundAt, name: `round at ${nextRoundAt}`, perform: () => startNextRound(room) }];
  const absent = room.members.filter(({ id, tv }) => !tv && awaySince(id) !== Infinity);

  return absent.flatMap(({ table: number = 0 }) => {
    const table = room.tables[number];
    const pairing = table && pairingAt(room, table);
    if (table?.game === undefined || pairing?.startedAt === undefined || pairing.winners) return [];
    const { startedAt } = pairing;
    const index = table.game;
    const dueAt = (player: string) => {
      const member = memberOf(room, player);
      if (member === undefined || resignedAt(table).includes(player)) return Infinity;
      return Math.max(awaySince(member), startedAt) + tournament.settings.forfeitSeconds * 1000;
    };
    const at = Math.min(...pairing.players.map(dueAt));
    const perform = (world: World) =>
      forfeit(
        room,
        index,
        pairing.players.filter((player) => dueAt(player) <= world.now),
        world,
      );
    return at === Infinity ? [] : [{ at, name: `no-show in match ${pairing.match}`, perform }];
  });
}
