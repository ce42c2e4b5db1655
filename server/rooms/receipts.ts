import { limits } from '../../shared/limits.ts';
import { copyRoom, type Receipts, type RoomState } from './state.ts';

const SPACE = ' '.charCodeAt(0);

/** Thirty bits as six digits of base 32. `toString(32)` takes several times as long. */
function sixDigits(bits: number): string {
  const digit = (shift: number) => '0123456789abcdefghijklmnopqrstuv'.charCodeAt((bits >>> shift) & 31);
  return String.fromCharCode(digit(25), digit(20), digit(15), digit(10), digit(5), digit(0));
}

/**
 * Stands for an id in about a dozen characters, since every move stores its players' last ids again. Sixty bits from
 * two multiplicative hashes, which need only tell one member's eight ids apart. Stored, so it must never change.
 */
export function tagOf(id: string): string {
  let [first, second] = [0x811c9dc5, id.length];
  for (let place = 0; place < id.length; place++) {
    const unit = id.charCodeAt(place);
    first = Math.imul(first ^ unit, 0x01000193);
    second = Math.imul((second ^ (second >>> 15)) + unit, 0x5bd1e995);
  }
  return ` ${sixDigits(first)}${sixDigits(second >>> 2)}:`;
}

/** The `seq` that the intent with this tag was accepted at, if the room remembers it. */
export function findReceipt(room: RoomState, member: string, tag: string): number | undefined {
  const receipts = receiptsOf(room, member);
  const place = receipts.indexOf(tag);
  return place < 0 ? undefined : parseInt(receipts.slice(place + tag.length), 10);
}

function receiptsOf({ moveReceipts, receipts }: RoomState, member: string): string {
  return (moveReceipts.find(([owner]) => owner === member) ?? receipts.find(([owner]) => owner === member))?.[1] ?? '';
}

function lastFew(receipts: string, count: number): string {
  let start = receipts.length;
  for (let kept = 0; kept < count && start > 0;) if (receipts.charCodeAt(--start) === SPACE) kept++;
  return receipts.slice(start);
}

export const withoutReceiptsOf = (receipts: Receipts, member: string) => receipts.filter(([owner]) => owner !== member);

/** The latest senders' receipts go beside the match, but no more than it has seats, so that a move stores few. */
export function addReceipt(before: RoomState, member: string, tag: string): RoomState {
  const room = copyRoom(before);
  const earlier = lastFew(receiptsOf(before, member), limits.rememberedIntents - 1);
  room.moveReceipts = withoutReceiptsOf(before.moveReceipts, member);
  room.moveReceipts.push([member, earlier + tag + (before.seq + 1)]);
  if (room.moveReceipts.length > room.seats.length) {
    [room.moveReceipts, room.receipts] = [[], [...new Map([...room.receipts, ...room.moveReceipts])]];
  }
  return room;
}
