import type { Intent } from '../../shared/intents.ts';
import { limits } from '../../shared/limits.ts';
import { copyRoom, type Receipts, type RoomState } from './state.ts';

/**
 * Stands for an id in about a dozen characters, since every move stores its players' last ids again. Sixty bits from
 * two multiplicative hashes, which need only tell one member's eight ids apart. Stored, so it must never change.
 */
function tagOf(id: string): string {
  let [first, second] = [0x811c9dc5, id.length];
  for (let place = 0; place < id.length; place++) {
    const unit = id.charCodeAt(place);
    first = Math.imul(first ^ unit, 0x01000193);
    second = Math.imul((second ^ (second >>> 15)) + unit, 0x5bd1e995);
  }
  return ` ${(first & 0x3fffffff).toString(32)}${(second >>> 2).toString(32)}:`;
}

/** The `seq` that this intent was accepted at, if the room remembers it. */
export function findReceipt(room: RoomState, member: string, id: string): number | undefined {
  const [receipts, tag] = [receiptsOf(room, member), tagOf(id)];
  const place = receipts.indexOf(tag);
  return place < 0 ? undefined : parseInt(receipts.slice(place + tag.length), 10);
}

function receiptsOf({ moveReceipts, receipts }: RoomState, member: string): string {
  return (moveReceipts.find(([owner]) => owner === member) ?? receipts.find(([owner]) => owner === member))?.[1] ?? '';
}

function lastFew(receipts: string, count: number): string {
  let start = receipts.length;
  for (let kept = 0; kept < count && start > 0; kept++) start = receipts.lastIndexOf(' ', start - 1);
  return receipts.slice(start);
}

export const withoutReceiptsOf = (receipts: Receipts, member: string) => receipts.filter(([owner]) => owner !== member);

/** A move's receipt goes beside the match, so that storing a move never rewrites the watchers' receipts. */
export function addReceipt(before: RoomState, member: string, { id, type }: Intent): RoomState {
  const room = copyRoom(before);
  const earlier = lastFew(receiptsOf(before, member), limits.rememberedIntents - 1);
  room.moveReceipts = withoutReceiptsOf(before.moveReceipts, member);
  room.moveReceipts.push([member, earlier + tagOf(id) + (before.seq + 1)]);
  if (type !== 'move')
    [room.moveReceipts, room.receipts] = [[], [...new Map([...room.receipts, ...room.moveReceipts])]];
  return room;
}
