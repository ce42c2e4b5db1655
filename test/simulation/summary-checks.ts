import { isDeepStrictEqual } from 'node:util';
import { withMember } from '../../server/rooms/intents/absence.ts';
import { memberWithToken } from '../../server/rooms/model/credentials.ts';
import { summariseRoom } from '../../server/rooms/view/summary.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import type { SummaryAnswer } from '../../shared/protocol/summary.ts';
import type { Cluster } from './cluster.ts';
import { checkSecrets } from './secrets.ts';
import type { World } from './world.ts';

/** A summary was stored and keeps secrets, and no fault makes a device forget a seat that it still has. */
export function checkSummary(world: World, { history }: Cluster, who: Membership, answer: SummaryAnswer): void {
  const states = history.get(who.code)!;
  if (answer === 'gone') world.require(!memberWithToken(states.at(-1)!, who.token), () => `${who.member} is not gone`);
  if (typeof answer === 'string') return;
  checkSecrets(world, who.member, answer);
  const [shown, stored] = JSON.parse(
    JSON.stringify([answer, summariseRoom(withMember(states[answer.seq - 1], who.member), who.member)]),
  );
  world.require(isDeepStrictEqual(shown, stored), () => `Summarised but not stored: ${JSON.stringify(shown)}`);
}
