import type { Pushes } from '../../server/rooms/live/dependencies.ts';
import type { RoomService } from '../../server/rooms/service.ts';
import type { RoomState } from '../../server/rooms/model/state.ts';
import { holderAt } from '../../server/rooms/model/seats.ts';
import { awaitedSeats } from '../../server/rooms/model/timers.ts';
import type { PushMessage } from '../../shared/protocol/push.ts';
import type { World } from './world.ts';

/** Names what a member could be told of in this state. In a tournament, one device can have seats at several tables. */
function occasions(room: RoomState, { type, member }: PushMessage): number[] {
  return room.tables.flatMap((table) => {
    const seats = type === 'turn' ? awaitedSeats(room, table) : [...table.seats.keys()];
    if (!table.match || !seats.some((seat) => holderAt(room, table, seat) === member)) return [];
    return type === 'turn' ? table.match.decision : table.match.number;
  });
}

/** A turn can be held back for 15 seconds. */
const LATEST_MS = 16_000;

/** A push service for every node, which now and then has dropped a subscription. */
export class PushLog {
  readonly sent: PushMessage[] = [];
  private readonly world: World;
  private readonly commits: { at: number; room: RoomState; before: RoomState; told: Set<string> }[] = [];

  constructor(world: World) {
    this.world = world;
  }

  noteCommit(room: RoomState, before: RoomState): void {
    const at = this.world.clock.now();
    while (this.commits[0]?.at < at - LATEST_MS) this.commits.shift();
    this.commits.push({ at, room, before, told: new Set() });
  }

  for(node: { alive: boolean; service: RoomService }): Pushes {
    const { world } = this;
    return {
      publicKey: async () => '',
      check() {},
      send: (push) => {
        if (!node.alive) return;
        this.sent.push(push.message);
        this.account(push.subscription.endpoint, push.message);
        if (world.strikes('dropped subscription', 10))
          void world.wait(3000).then(() => void (node.alive && node.service.dropSubscription(push)));
      },
    };
  }

  /** Each push goes to the member's own device, for a stored turn or start that it has not been told of. */
  private account(endpoint: string, message: PushMessage): void {
    const cause = this.commits.findLast(({ room, before, told }) => {
      if (room.code !== message.code || told.has(endpoint)) return false;
      return occasions(room, message).some((each) => !occasions(before, message).includes(each));
    });
    cause?.told.add(endpoint);
    this.world.require(
      !!cause && endpoint.startsWith(message.member),
      () => `${JSON.stringify(message)} was pushed to ${endpoint} twice, or for nothing`,
    );
  }
}
