import { isDeepStrictEqual } from 'node:util';
import { memberWithToken } from '../../server/rooms/model/credentials.ts';
import { RoomService } from '../../server/rooms/service.ts';
import { Refusal } from '../../shared/protocol/errors.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import { games } from '../support/games.ts';
import type { Cluster } from './cluster.ts';
import type { World } from './world.ts';

function unused(): never {
  throw new Error('Reading phrases must change nothing.');
}

/** A node that only reads, and meets no faults. It rolls no dice, so a seed runs the same way with it as without. */
export const openReader = ({ clock }: World, { memory }: Cluster) =>
  new RoomService({
    games,
    store: { ...memory, shared: true, commit: unused },
    clock,
    dice: unused,
    botDelayMs: 0,
    searches: { choose: unused, analyse: unused },
    log: { debug() {}, warn() {}, error: unused },
  });

/** The host by right is given each of the room's own lists as it is stored, and nobody else is. */
export async function checkPhrases(world: World, cluster: Cluster, reader: RoomService, who: Membership) {
  const { code, token, member } = who;
  const room = cluster.history.get(code)!.at(-1)!;
  const role = member === room.owner ? 'host' : 'other';
  const isMember = memberWithToken(room, token) !== undefined;
  const codeOf = (error: unknown) => (error instanceof Refusal ? error.code : Promise.reject(error));
  for (const [game, kept] of Object.entries(room.phrases)) {
    const answer = await reader.phrases(code, token, game).catch(codeOf);
    const expected = !isMember ? 'unauthorized' : role === 'host' ? kept?.list : 'forbidden';
    world.require(
      isDeepStrictEqual(answer, expected),
      () => `${code} at seq ${room.seq}: ${member} got ${JSON.stringify(answer)} for the phrases of ${game}`,
    );
    if (isMember) world.askedForPhrases.add(role);
  }
}
