import type { Intent } from '../../shared/intents.ts';
import { limits } from '../../shared/limits.ts';
import type { Receipts, RoomState } from './state.ts';

const receiptsOf = (room: RoomState, member: string) => room.moveReceipts[member] ?? room.receipts[member] ?? [];

/** The `seq` that this intent was accepted at, if the room remembers it. */
export function findReceipt(room: RoomState, member: string, id: string): number | undefined {
  return receiptsOf(room, member).find((receipt) => receipt[0] === id)?.[1];
}

/** A move's receipt goes beside the match, so that storing a move never rewrites the watchers' receipts. */
export function addReceipt(room: RoomState, member: string, { id, type }: Intent): RoomState {
  const own: Receipts[string] = receiptsOf(room, member).slice(1 - limits.rememberedIntents);
  own.push([id, room.seq + 1]);
  const recent = { ...room.moveReceipts, [member]: own };
  if (type === 'move') return { ...room, moveReceipts: recent };
  return { ...room, moveReceipts: {}, receipts: { ...room.receipts, ...recent } };
}
