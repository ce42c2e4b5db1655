import { limits } from '../../../shared/limits.ts';
import type { Answer } from '../../../shared/protocol/messages.ts';
import type { Attendance } from '../../rooms/service.ts';
import { rateProblem, type Limiter } from '../limits/limiter.ts';

/** Reading a save file is more work than a move, so it counts as one more intent for each of these. */
const CHARACTERS_PER_INTENT = 1024;
/** Past this a file is a state's JSON, which is quick to read. The largest must fit in a member's allowance. */
const MOST_CHARACTERS_COUNTED = 64 * 1024;
const SOCKETS_PER_INTENT = 8;
/** A whole view is many times the size of a patch. */
const INTENTS_PER_RESYNC = 10;

const memberKey = ({ code, member }: Attendance) => `${code} ${member}`;

/** What a change costs beyond itself, by being sent to everyone in the room. */
const broadcastCost = (attendance: Attendance) => Math.floor(attendance.subscribers() / SOCKETS_PER_INTENT);

export const allowsResync = (limiter: Limiter, address: string, attendance: Attendance) =>
  limiter.allows('intentsPerMember', memberKey(attendance), INTENTS_PER_RESYNC) &&
  limiter.allows('intentsPerAddress', address, INTENTS_PER_RESYNC);

/** The answer to an intent that comes too fast; nothing for one that may go on. The intent is as it came. */
export function limitIntent(
  limiter: Limiter,
  address: string,
  attendance: Attendance,
  intent: unknown,
): Answer | undefined {
  if (!limiter.on) return undefined;
  const { id, type, text } = Object(intent) as Record<string, unknown>;
  const member = memberKey(attendance);
  const characters = typeof text === 'string' ? Math.min(text.length, MOST_CHARACTERS_COUNTED) : 0;
  const cost = 1 + Math.floor(characters / CHARACTERS_PER_INTENT);
  const exceeded =
    (!limiter.allows('intentsPerMember', member, cost) && 'intentsPerMember') ||
    ((type === 'chat' || type === 'react') && !limiter.allows('chatPerMember', member) && 'chatPerMember') ||
    (!limiter.allows('intentsPerAddress', address, cost + broadcastCost(attendance)) && 'intentsPerAddress');
  if (!exceeded) return undefined;
  // A refusal says that nothing changed, which is not so for an intent that was accepted before.
  const seq = typeof id === 'string' && id.length <= limits.intentIdLength ? attendance.recall(id) : undefined;
  return seq === undefined ? { ok: false, error: rateProblem(exceeded) } : { ok: true, seq };
}
