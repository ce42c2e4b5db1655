import { limits } from '../../../shared/limits.ts';
import type { RoomState } from './state.ts';

/** The `seq` that the intent with this tag was accepted at, if the room remembers it. */
export function findReceipt(room: RoomState, member: string, tag: string): number | undefined {
  return room.receipts.get(member)?.find(([each]) => each === tag)?.[1];
}

/** Whether an intent that was first sent after the room's `seq` was `sentAfter` could have lost its receipt since. */
export function mayBeForgotten(room: RoomState, member: string, sentAfter: number | undefined): boolean {
  const [, oldest] = room.receipts.get(member)?.at(-limits.rememberedIntents) ?? [];
  return sentAfter !== undefined && oldest !== undefined && sentAfter + 1 < oldest;
}

/** Notes that the room's next commit accepts an intent. It keeps the id's tag, since every move stores the last ids again. */
export function addReceipt(room: RoomState, member: string, tag: string): RoomState {
  const earlier = room.receipts.get(member)?.slice(1 - limits.rememberedIntents) ?? [];
  return { ...room, receipts: new Map(room.receipts).set(member, [...earlier, [tag, room.seq + 1]]) };
}
