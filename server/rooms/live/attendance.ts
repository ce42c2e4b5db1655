// A connected client, and the way that its intents take into the room's queue.
import { intentSchema, type Intent } from '../../../shared/protocol/intents.ts';
import type { Answer } from '../../../shared/protocol/messages.ts';
import { parseInput } from '../../../shared/protocol/parse.ts';
import { parseCode } from '../../../shared/text/codes.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { tagOf } from '../../engine/tag.ts';
import { applyIntent, dealsSeats } from '../intents/index.ts';
import { identify } from '../model/credentials.ts';
import { addReceipt, findReceipt, mayBeForgotten } from '../model/receipts.ts';
import { isAwaited, isTimed } from '../model/timers.ts';
import type { Dependencies } from './dependencies.ts';
import type { LiveRoom } from './live-room.ts';
import type { LiveRooms } from './live-rooms.ts';
import { storeFailure } from './store-failure.ts';
import type { Client } from './subscribers.ts';

/** One client's place in a room. */
export interface Attendance {
  code: string;
  member: string;
  /** Takes an intent as it came. Never rejects. */
  submit(intent: unknown): Promise<Answer>;
  /** The `seq` that an intent was accepted at, if this node knows of it. */
  recall(id: string): number | undefined;
  /** How many clients the room has on this node. */
  subscribers(): number;
  /** Whether a match is waiting for this member. */
  isAwaited(): boolean;
  /** Whether a timer runs at this member's table. */
  isTimed(): boolean;
  /** Sends the whole view again, for a client that has missed a patch. */
  resync(): void;
  /** The client's `hidden` has changed. */
  visibilityChanged(): void;
  detach(): void;
}

/** Gives the `seq` that the intent was accepted at, now or before. */
async function accept(live: LiveRoom, member: string, intent: Intent, sentAt: number): Promise<number> {
  const tag = tagOf(intent.id);
  if (dealsSeats(intent)) void live.noteWhoIsHere();
  let acceptedAt: number | undefined;
  const room = await live.change((before, world) => {
    acceptedAt = findReceipt(before, member, tag);
    if (acceptedAt !== undefined) return before;
    if (mayBeForgotten(before, member, intent.sentAfter)) refuse('stale', 'room-moved-on');
    // The receipt comes first, so that a member who leaves takes it along.
    // `sentAt` is before the spread, since Node 20 is ten times as slow to add a field after one.
    return applyIntent(addReceipt(before, member, tag), member, intent, { sentAt, ...world });
  });
  if (dealsSeats(intent)) await live.noteWhoIsHere();
  return acceptedAt ?? room.seq;
}

/** Nothing is written first, so that it works on a full disk. The store's watchers send the clients away. */
async function deleteRoom(live: LiveRoom, member: string, intent: Intent, { store, log }: Dependencies) {
  const { code, seq } = await live.change(async (room, world) => {
    await applyIntent(room, member, intent, world);
    return room;
  });
  await store.delete(code).catch((error: unknown) => storeFailure(error, code, log));
  return seq;
}

export async function attend(
  rooms: LiveRooms,
  typed: string,
  token: string,
  client: Client,
  dependencies: Dependencies,
): Promise<Attendance> {
  const live = rooms.open(typed);
  const member = await live.attach(client, (room) => identify(room, token));
  const code = parseCode(typed);

  async function submit(input: unknown): Promise<Answer> {
    try {
      const intent = parseInput(intentSchema, input);
      // If the client has been sent away, `live` may have left memory.
      const current = rooms.open(code);
      if (intent.type === 'delete-room')
        return { ok: true, seq: await deleteRoom(current, member, intent, dependencies) };
      const sentAt = dependencies.clock.now() - current.delays.ofIntent(current.copy, member, client);
      return { ok: true, seq: await accept(current, member, intent, sentAt) };
    } catch (error) {
      return { ok: false, error: rooms.problemOf(error, code) };
    }
  }

  return {
    code,
    member,
    submit,
    recall: (id) => live.copy && findReceipt(live.copy, member, tagOf(id)),
    subscribers: () => live.subscribers.size,
    isAwaited: () => live.copy !== undefined && isAwaited(live.copy, member),
    isTimed: () => live.copy !== undefined && isTimed(live.copy, member),
    resync: () => live.copy && live.subscribers.resync(client, live.copy),
    visibilityChanged: () => live.presenceChanged(),
    detach: () => live.detach(client),
  };
}
