import { isDeepStrictEqual } from 'node:util';
import { idsIn } from '../../server/engine/attachments.ts';
import { describe } from '../../server/engine/step.ts';
import { viewMatch } from '../../server/engine/match/view.ts';
import { seatsOf as seatsIn } from '../../server/engine/position.ts';
import type { RoomState } from '../../server/rooms/model/state.ts';
import { awaitedSeats } from '../../server/rooms/model/timers.ts';
import type { RoomService } from '../../server/rooms/service.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { seatsOf } from '../../shared/protocol/seats.ts';
import { twinOf as lastLaughTwin } from '../server/games/last-laugh/twin.ts';
import { twinOf as wolvesTwin } from '../server/games/wolves-at-the-door/twin.ts';
import { secretsIn } from '../support/plugins.ts';
import type { World } from './world.ts';

/** Goes by the text that is sent, and so trusts nothing of how views are made. */
export function checkSecrets(world: World, member: string, shown: Pick<Room, 'seats' | 'match'>): void {
  const own = seatsOf(shown.seats, member);
  const seen = secretsIn(shown);
  world.require(
    Boolean(shown.match?.outcome) || (seen.length <= 1 && seen.every((seat) => own.includes(seat))),
    () => `${member} was shown another's secret in ${JSON.stringify(shown)}`,
  );
}

/** By game, a state that differs from the given one in all that a seat, or a watcher for null, may not know. */
const twins: Record<string, ((state: never, viewer: number | null) => unknown) | undefined> = {
  'last-laugh': lastLaughTwin,
  'wolves-at-the-door': wolvesTwin,
};

/**
 * Other checks show that messages and summaries are made of the stored room's views, and that pushes and timers go by
 * `awaitedSeats`. So if those are the same with other secrets, nothing that is sent can give one away.
 */
export function checkTwins(
  room: RoomState,
  before: RoomState | undefined,
  require: (holds: boolean, rule: string) => void,
) {
  const { game } = room;
  const twinOf = twins[game.id];
  for (const [number, table] of room.tables.entries()) {
    const { match } = table;
    if (!twinOf || !match || match.facts.outcome || match.position === before?.tables[number]?.match?.position)
      continue;
    for (const viewer of [null, ...seatsIn(match.position)]) {
      const position = { ...match.position, state: twinOf(match.position.state as never, viewer) };
      const [real, other] = [match, { ...match, ...describe(game.builtIn, position) }].map((each) => [
        JSON.stringify(viewMatch(each, game, viewer, [])),
        awaitedSeats(room, { ...table, match: each }),
      ]);
      require(isDeepStrictEqual(real, other), `what seat ${viewer} is sent does not depend on the secrets of others`);
    }
    if (game.hideWaiting) require(match.events.every(({ type }) => type !== 'timed-out'), 'nobody is named as late');
  }
}

/** An attachment that a member is shown is stored, unless the room has moved on meanwhile. */
export async function fetchShown(
  world: World,
  service: RoomService,
  who: Membership,
  room: Room,
  seqNow: () => number,
) {
  // A loaded match has the ids alone, and it is over, since only then can it be saved.
  const [id] = room.match?.outcome ? [] : idsIn(room.match?.view);
  if (!id) return;
  await service.attachment(who.code, who.token, id).catch((error: { code?: string }) => {
    world.require(error.code === 'unavailable' || seqNow() > room.seq, () => `${id} could not be fetched: ${error}`);
  });
}
