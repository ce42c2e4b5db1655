import { refuse } from '../../shared/errors.ts';
import { catalog } from '../../shared/games/catalog.ts';
import type { Parts, StoredRoom } from '../store/store.ts';
import type { RoomState } from './state.ts';

/** Raise it with any change to what is stored, and migrate the older formats in `decodeRoom`. */
const FORMAT = 1;

/** Each of these parts is stored only when one of its fields changes. `head` is stored always. */
const coldParts = Object.entries({
  table: ['game', 'options', 'settings', 'host', 'awayHost', 'members', 'seats', 'seniority', 'counted', 'entered'],
  access: ['tokens', 'passes'],
  receipts: ['receipts'],
  chat: ['chat'],
  scoreboard: ['scoreboard'],
} satisfies Record<string, (keyof RoomState)[]>).map(([name, fields]) => ({ name, fields }));

export const encodeHead = ({ match, moveReceipts }: RoomState) =>
  JSON.stringify({ format: FORMAT, match, moveReceipts });

function areSame(fields: (keyof RoomState)[], room: RoomState, before: RoomState): boolean {
  for (const field of fields) if (room[field] !== before[field]) return false;
  return true;
}

/** The parts that differ from `before`, or all of them. */
export function encodeRoom(room: RoomState, before?: RoomState): StoredRoom {
  const parts: Parts = { head: encodeHead(room) };
  for (const { name, fields } of coldParts) {
    if (before && areSame(fields, room, before)) continue;
    parts[name] = JSON.stringify(Object.fromEntries(fields.map((field) => [field, room[field]])));
  }
  return { seq: room.seq, expiresAt: room.expiresAt, parts };
}

const tooNew = () =>
  refuse('unavailable', 'This room was stored by a newer release of Parlour. Upgrade this server to open it.');

/** `before` supplies the parts that `stored` lacks. */
export function decodeRoom(code: string, { seq, expiresAt, parts }: StoredRoom, before?: RoomState): RoomState {
  const { format, match, moveReceipts } = JSON.parse(parts.head) as RoomState & { format: number };
  if (format > FORMAT) tooNew();
  const room: Record<string, unknown> = { ...before, code, seq, expiresAt, match, moveReceipts };
  for (const { name, fields } of coldParts) {
    const text = parts[name];
    if (text === undefined && before) continue;
    if (text === undefined) throw new Error(`Room ${code} is stored without its ${name}.`);
    const part = JSON.parse(text) as RoomState;
    for (const field of fields) room[field] = part[field];
  }
  if (!Object.hasOwn(catalog, String(room.game))) tooNew();
  return room as unknown as RoomState;
}
