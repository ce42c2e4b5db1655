import { limits } from '../../../shared/limits.ts';
import type { RoomState } from './state.ts';

const sixDigits = (bits: number) => (bits & (2 ** 30 - 1)).toString(32).padStart(6, '0');

/**
 * Stands for an id in about a dozen characters, since every move stores its sender's last ids again. Sixty bits from
 * two multiplicative hashes, which need only tell one member's eight ids apart. Stored, so it must never change.
 */
export function tagOf(id: string): string {
  let [first, second] = [0x811c9dc5, id.length];
  for (let place = 0; place < id.length; place++) {
    const unit = id.charCodeAt(place);
    first = Math.imul(first ^ unit, 0x01000193);
    second = Math.imul((second ^ (second >>> 15)) + unit, 0x5bd1e995);
  }
  return sixDigits(first) + sixDigits(second >>> 2);
}

/** The `seq` that the intent with this tag was accepted at, if the room remembers it. */
export function findReceipt(room: RoomState, member: string, tag: string): number | undefined {
  return room.receipts.get(member)?.find(([each]) => each === tag)?.[1];
}

/** Notes that the room's next commit accepts the intent with this tag. */
export function addReceipt(room: RoomState, member: string, tag: string): RoomState {
  const earlier = room.receipts.get(member)?.slice(1 - limits.rememberedIntents) ?? [];
  return { ...room, receipts: new Map(room.receipts).set(member, [...earlier, [tag, room.seq + 1]]) };
}
