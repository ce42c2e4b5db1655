import { plugins } from '../../../shared/games/catalog.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { gameOf } from '../../games/index.ts';
import type { Parts, StoredRoom } from '../../store/store.ts';
import { changedFields, FORMAT, type RoomState, type Table } from '../model/state.ts';
import { decodeFormat1, FORMAT_1_PARTS } from './format-1.ts';

// A move writes `head`, one `table:NUMBER` and one `receipts:MEMBER`, however large the room.

interface Head extends Pick<RoomState, 'format' | 'lastDecision' | 'changedAt'> {
  tables: number;
}

/** The fields that can grow large each have a part named after them. The part `room` holds all the rest. */
const LARGE_FIELDS = ['chat', 'scoreboard', 'tournament'] as const;
const [TABLE, RECEIPTS, SAVED_GAME] = ['table:', 'receipts:', 'game:'];
/** What the store deletes a part for. */
const GONE = '';

/** The fields that are not in the part `room`. */
const FIELDS_APART = new Set<string>([
  ...(['code', 'seq', 'expiresAt', 'changedAt', 'format', 'lastDecision', 'tables', 'receipts', 'savedGames'] as const),
  ...LARGE_FIELDS,
] satisfies (keyof RoomState)[]);

const isSmall = (field: string) => !FIELDS_APART.has(field);
const smallFields = (room: RoomState) => Object.fromEntries(Object.entries(room).filter(([field]) => isSmall(field)));

type Texts = ReadonlyMap<string, string>;

/** A part for each text that has changed. */
function writeTexts(parts: Parts, prefix: string, texts: Texts, before: Texts = new Map()): void {
  if (texts === before) return;
  for (const [key, text] of texts) if (text !== before.get(key)) parts[prefix + key] = text;
  for (const key of before.keys()) if (!texts.has(key)) parts[prefix + key] = GONE;
}

const isCurrent = (room: RoomState | undefined) => room?.format === FORMAT;

/** The parts that differ from what is stored, which is `before`; or all of them. */
export function encodeRoom(room: RoomState, before?: RoomState): StoredRoom {
  const head: Head = {
    format: FORMAT,
    lastDecision: room.lastDecision,
    changedAt: room.changedAt,
    tables: room.tables.length,
  };
  const parts: Parts = { head: JSON.stringify(head) };
  const stored = isCurrent(before) ? before : undefined;
  if (before && !stored) for (const name of FORMAT_1_PARTS) parts[name] = GONE;

  if (!stored || changedFields(stored, room).some(isSmall)) parts.room = JSON.stringify(smallFields(room));
  for (const field of LARGE_FIELDS) if (room[field] !== stored?.[field]) parts[field] = JSON.stringify(room[field]);
  for (let number = 0; number < Math.max(room.tables.length, stored?.tables.length ?? 0); number++) {
    const table = room.tables[number];
    if (table !== stored?.tables[number]) parts[TABLE + number] = table ? JSON.stringify(table) : GONE;
  }
  writeTexts(parts, RECEIPTS, room.receipts, stored?.receipts);
  writeTexts(parts, SAVED_GAME, room.savedGames, stored?.savedGames);
  return { seq: room.seq, expiresAt: room.expiresAt, parts };
}

const tooNew = () => refuse('unavailable', 'room-too-new');

function readTexts(parts: Parts, prefix: string, before: Texts = new Map()): Texts {
  const changes = Object.entries(parts).filter(([name]) => name.startsWith(prefix));
  if (changes.length === 0) return before;
  const texts = new Map(before);
  for (const [name, text] of changes) {
    if (text === GONE) texts.delete(name.slice(prefix.length));
    else texts.set(name.slice(prefix.length), text);
  }
  return texts;
}

/** `before` supplies the parts that `stored` lacks. */
function decode(code: string, { seq, expiresAt, parts }: StoredRoom, head: Head, before?: RoomState): RoomState {
  function read<Part>(name: string, known: Part | undefined): Part {
    if (parts[name]) return JSON.parse(parts[name]) as Part;
    if (known === undefined) throw new Error(`Room ${code} is stored without its ${name}.`);
    return known;
  }

  return {
    ...read('room', before),
    ...Object.fromEntries(LARGE_FIELDS.map((field) => [field, read(field, before?.[field])])),
    ...head,
    code,
    seq,
    expiresAt,
    tables: Array.from({ length: head.tables }, (_, number) => read<Table>(TABLE + number, before?.tables[number])),
    receipts: readTexts(parts, RECEIPTS, before?.receipts),
    savedGames: readTexts(parts, SAVED_GAME, before?.savedGames),
  };
}

/** The room stays stored while its game is missing, or cannot read the match. */
function requireKnownGame(room: RoomState): RoomState {
  const game = gameOf(room.game);
  if (plugins.has(room.game)) for (const { match } of room.tables) if (match) game.outcome(match.state);
  return room;
}

/** A whole room, in any format up to this release's, whether or not its game is here. */
export function readRoom(code: string, stored: StoredRoom): RoomState {
  const head = JSON.parse(stored.parts.head) as Head;
  if (head.format > FORMAT) tooNew();
  return head.format === 1 ? decodeFormat1(code, stored) : decode(code, stored, head);
}

/** Opens a room for play. */
export const decodeRoom = (code: string, stored: StoredRoom) => requireKnownGame(readRoom(code, stored));

/** The room after another node's commit, or nothing if that is in another format and the room has to be loaded. */
export function decodeChange(before: RoomState, change: StoredRoom): RoomState | undefined {
  const head = JSON.parse(change.parts.head) as Head;
  return head.format === FORMAT && isCurrent(before)
    ? requireKnownGame(decode(before.code, change, head, before))
    : undefined;
}
