import { highestEvent } from '../../server/engine/match/events.ts';
import type { RoomState } from '../../server/rooms/model/state.ts';
import { awaitedMembers } from '../../server/rooms/model/timers.ts';
import { limits } from '../../shared/limits.ts';
import type { World } from './world.ts';

/** A commit that was decided just before a crash may be stored after it. */
const COMMIT_MS = 100;

/** Checks, as each change is stored, that no time is taken from a player who could not use it. */
export class TimeChecks {
  /** By member, when the only node that they were on died, until they are back. */
  private readonly cutOffAt = new Map<string, number>();
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  cutOff(member: string): void {
    this.cutOffAt.set(member, this.world.clock.now());
  }

  connected(member: string): void {
    this.cutOffAt.delete(member);
  }

  noteCommit(room: RoomState, before: RoomState): void {
    const { world } = this;
    const now = world.clock.now();
    for (const [number, table] of before.tables.entries()) {
      const [old, match] = [table.match, room.tables[number]?.match];
      if (old?.deadline === undefined || match?.number !== old.number) continue;
      if (!match.events.some(({ type, n }) => type === 'timed-out' && n > highestEvent(old))) continue;
      const describe = (rule: string) => () => `${room.code} at seq ${room.seq}: ${rule}`;
      world.require(now >= old.deadline, describe('a turn lasts until its deadline'));
      const isExcused = (member: string) => {
        const since = now - (this.cutOffAt.get(member) ?? 0);
        return since > COMMIT_MS && since < limits.returnGraceMs;
      };
      const awaited = awaitedMembers(before, table);
      world.require(
        awaited.length === 0 || !awaited.every(isExcused),
        describe('a turn waits for a player whose node has died'),
      );
    }
  }
}
