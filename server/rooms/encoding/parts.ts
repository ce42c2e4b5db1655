import { refuse } from '../../../shared/text/refuse.ts';
import type { StoredMatch } from '../../engine/match/match.ts';
import type { Parts, StoredRoom } from '../../store/store.ts';
import { changedFields, FORMAT, type Receipt, type RoomState, type StoredState, type Table } from '../model/state.ts';
import { decodeFormat1, FORMAT_1_PARTS } from './format-1.ts';
import { migrateFormat2, type Format2Match } from './format-2.ts';

// A move writes `head`, one `table:NUMBER` and one `receipts:MEMBER`, however large the room.

interface Head extends Pick<RoomState, 'format' | 'lastDecision' | 'changedAt' | 'timersRanUntil'> {
  tables: number;
  /** The `seq` that this commit went on from. It holds several changes if they waited together. */
  follows?: number;
}

/** The fields that can grow large each have a part named after them. The part `room` holds all the rest. */
const LARGE_FIELDS = [
  'chat',
  'privateChat',
  'phrases',
  'scoreboard',
  'olderStandings',
  'tournament',
  'history',
] as const;
const [TABLE, RECEIPTS, SAVED_GAME] = ['table:', 'receipts:', 'game:'];
/** What the store deletes a part for. */
const GONE = '';

/** The fields that are not in the part `room`. */
const FIELDS_APART = new Set<string>([
  ...(['code', 'seq', 'expiresAt', 'changedAt', 'format', 'lastDecision', 'tables', 'receipts', 'savedGames'] as const),
  ...LARGE_FIELDS,
  'past',
  'timersRanUntil',
] satisfies (keyof RoomState)[]);

const isSmall = (field: string) => !FIELDS_APART.has(field);
const smallFields = (room: RoomState) => ({
  ...Object.fromEntries(Object.entries(room).filter(([field]) => isSmall(field))),
  game: room.game.id,
});

/** The facts follow from the position, so the game is asked for them when the room is opened. */
const encodeTable = (table: Table<StoredMatch>) =>
  JSON.stringify({ ...table, match: table.match && { ...table.match, facts: undefined } });

export const hasSameTables = (room: RoomState, other: StoredState) =>
  room.tables.map(encodeTable).join() === other.tables.map(encodeTable).join();

const asItIs = (text: string) => text;

/** A part for each item that has changed. */
function writeItems<Item>(
  parts: Parts,
  prefix: string,
  encode: (item: Item) => string,
  items: ReadonlyMap<string, Item>,
  before: ReadonlyMap<string, Item> = new Map(),
): void {
  if (items === before) return;
  for (const [key, item] of items) if (item !== before.get(key)) parts[prefix + key] = encode(item);
  for (const key of before.keys()) if (!items.has(key)) parts[prefix + key] = GONE;
}

const isCurrent = (room: RoomState | undefined) => room?.format === FORMAT;

/** They are deleted, or written afresh, by the first commit to a room that has been migrated. */
const partsOfOlderFormat = ({ format, tables, receipts, savedGames }: RoomState) =>
  format === 1
    ? FORMAT_1_PARTS
    : [
        ...[...tables.keys()].map((number) => TABLE + number),
        ...[...receipts.keys()].map((member) => RECEIPTS + member),
        ...[...savedGames.keys()].map((index) => SAVED_GAME + index),
      ];

/** The parts that differ from what is stored, which is `before`; or all of them. */
export function encodeRoom(room: RoomState, before?: RoomState): StoredRoom {
  const head: Head = {
    format: FORMAT,
    lastDecision: room.lastDecision,
    changedAt: room.changedAt,
    timersRanUntil: room.timersRanUntil,
    tables: room.tables.length,
    follows: before?.seq,
  };
  const parts: Parts = { head: JSON.stringify(head) };
  const stored = isCurrent(before) ? before : undefined;
  if (before && !stored) for (const name of partsOfOlderFormat(before)) parts[name] = GONE;

  if (!stored || changedFields(stored, room).some(isSmall)) parts.room = JSON.stringify(smallFields(room));
  for (const field of LARGE_FIELDS) if (room[field] !== stored?.[field]) parts[field] = JSON.stringify(room[field]);
  if (room.past !== (stored?.past ?? '')) parts.past = room.past;
  for (let number = 0; number < Math.max(room.tables.length, stored?.tables.length ?? 0); number++) {
    const table = room.tables[number];
    if (table !== stored?.tables[number]) parts[TABLE + number] = table ? encodeTable(table) : GONE;
  }
  writeItems(parts, RECEIPTS, JSON.stringify, room.receipts, stored?.receipts);
  writeItems(parts, SAVED_GAME, asItIs, room.savedGames, stored?.savedGames);
  return { seq: room.seq, expiresAt: room.expiresAt, parts };
}

function readItems<Item>(
  parts: Parts,
  prefix: string,
  decode: (text: string) => Item,
  before: ReadonlyMap<string, Item> = new Map(),
): ReadonlyMap<string, Item> {
  const changes = Object.entries(parts).filter(([name]) => name.startsWith(prefix));
  if (changes.length === 0) return before;
  const items = new Map(before);
  for (const [name, text] of changes) {
    if (text === GONE) items.delete(name.slice(prefix.length));
    else items.set(name.slice(prefix.length), decode(text));
  }
  return items;
}

/** All but the receipts, whose form differs between formats. `before` supplies the parts that `stored` lacks. */
function decode<Match>(
  code: string,
  { seq, expiresAt, parts }: StoredRoom,
  { follows, ...head }: Head,
  before?: RoomState,
) {
  function read<Part>(name: string, known: unknown): Part {
    if (parts[name]) return JSON.parse(parts[name]) as Part;
    if (known === undefined) throw new Error(`Room ${code} is stored without its ${name}.`);
    return known as Part;
  }

  return {
    ...read<Omit<StoredState, 'tables' | 'receipts'>>('room', before && { ...before, game: before.game.id }),
    ...Object.fromEntries(LARGE_FIELDS.map((field) => [field, read(field, before?.[field])])),
    past: parts.past ?? before?.past ?? '',
    ...head,
    code,
    seq,
    expiresAt,
    tables: Array.from({ length: head.tables }, (_, number) =>
      read<Table<Match>>(TABLE + number, before?.tables[number]),
    ),
    savedGames: readItems(parts, SAVED_GAME, asItIs, before?.savedGames),
  };
}

const decodeCurrent = (code: string, stored: StoredRoom, head: Head, before?: RoomState): StoredState => ({
  ...decode<StoredMatch>(code, stored, head, before),
  receipts: readItems(stored.parts, RECEIPTS, (text) => JSON.parse(text) as Receipt[], before?.receipts),
});

/** A whole room, in any format up to this release's, whether or not its game is here. */
export function readRoom(code: string, stored: StoredRoom): StoredState {
  const head = JSON.parse(stored.parts.head) as Head;
  if (head.format > FORMAT) refuse('unavailable', 'room-too-new');
  if (head.format === 1) return decodeFormat1(code, stored);
  if (head.format === FORMAT) return decodeCurrent(code, stored, head);
  return migrateFormat2({
    ...decode<Format2Match>(
      code,
      {
        ...stored,
        parts: { ...stored.parts, history: 'null', olderStandings: '[]', privateChat: '[]', phrases: '{}' },
      },
      head,
    ),
    receipts: readItems(stored.parts, RECEIPTS, asItIs),
  });
}

/** The room after another node's commit, or nothing if that does not follow on from `before`. */
export function readChange(before: RoomState, change: StoredRoom): StoredState | undefined {
  const head = JSON.parse(change.parts.head) as Head;
  const isNext = head.format === FORMAT && isCurrent(before) && head.follows === before.seq;
  return isNext ? decodeCurrent(before.code, change, head, before) : undefined;
}
