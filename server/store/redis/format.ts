import type { RoomUpdate, Parts, Presence, StoredRoom, Texts } from '../store.ts';

/** The layout of keys and messages. A node refuses a database that a newer layout has used. */
export const FORMAT = 3;
/** Each layout only adds to the lasting keys of the first, so they keep their names and nothing needs moving. */
const PREFIX = 'parlour:1:';
/** What nodes tell each other does not outlive them, and has the names of its own layout. */
const LIVE_PREFIX = `parlour:${FORMAT}:`;
export const PART = 'part:';
/** In the room's own hash, since a cluster refuses a script on two keys while their slot is moving. */
export const ATTACHMENT = 'attachment:';

/** The braces make a cluster keep a room's keys and its channel in one slot. */
export const keys = {
  format: 'parlour:format',
  /** How far the nodes' clock is ahead of Redis's date, if it is. In the slot of `format`, which a node needs first too. */
  clock: `${LIVE_PREFIX}clock:{parlour:format}`,
  /** The last reading of that clock by any node. */
  clockReading: `${LIVE_PREFIX}clock-reading:{parlour:format}`,
  /** The live nodes, scored by when they will count as dead. */
  nodes: `${PREFIX}nodes`,
  /** Every room's code, scored by its expiry. It serves for counting, and for finding the expired. */
  rooms: `${PREFIX}rooms`,
  /** The bytes of attachments by room's code, with their sum. */
  sizes: `${PREFIX}sizes`,
  /** Set once the rooms of earlier layouts are all listed and measured, and no longer expire by Redis's date. */
  adopted: `${PREFIX}adopted`,
  values: `${PREFIX}values`,
  room: (code: string) => `${PREFIX}room:{${code}}`,
  /** For each node, the members that have sockets on it. */
  presence: (code: string) => `${LIVE_PREFIX}presence:{${code}}`,
  /** Unlike keys, channels are common to all of a server's numbered databases. */
  channel: (code: string, db: number) => `${LIVE_PREFIX}changes:${db}:{${code}}`,
};

export const codeIn = (name: string) => name.slice(name.indexOf('{') + 1, -1);

type Header =
  { members: Presence[] } | { deleted: true } | { seq: number; expiresAt: number; lengths: Record<string, number> };

/** A message is a line with its sender and a header, then the texts of the changed parts, end to end and unescaped. */
export const makeHeader = (node: string, header: Header) => `${node} ${JSON.stringify(header)}\n`;

/** From no node, so that the one that deletes the room hears it too. */
export const DELETED = makeHeader('-', { deleted: true });

type Message = { node: string; members: Presence[] } | { deleted: true } | { change: StoredRoom };

export function parseMessage(message: string): Message {
  const space = message.indexOf(' ');
  let start = message.indexOf('\n') + 1;
  const header = JSON.parse(message.slice(space, start)) as Header;
  if ('deleted' in header) return header;
  if ('members' in header) return { node: message.slice(0, space), members: header.members };
  const parts: Parts = { head: '' };
  for (const [name, length] of Object.entries(header.lengths)) parts[name] = message.slice(start, (start += length));
  return { change: { seq: header.seq, expiresAt: header.expiresAt, parts } };
}

export function makeCommitArguments(
  node: string,
  channel: string,
  expectedSeq: number,
  change: RoomUpdate,
  now: number,
) {
  const { seq, expiresAt, attachments = {} } = change;
  const lengths: Record<string, number> = {};
  const fields: string[] = [];
  for (const [name, text] of Object.entries(change.parts)) {
    lengths[name] = text.length;
    fields.push(PART + name, text);
  }
  for (const [id, text] of Object.entries(attachments)) fields.push(ATTACHMENT + id, text);
  const header = makeHeader(node, { seq, expiresAt, lengths });
  return [expectedSeq, seq, expiresAt, channel, header, Object.keys(lengths).length, now, ...fields];
}

export function textsIn(hash: Texts, prefix: string): Texts {
  const fields = Object.entries(hash).filter(([field]) => field.startsWith(prefix));
  return Object.fromEntries(fields.map(([field, text]) => [field.slice(prefix.length), text]));
}

export function parseRoom(hash: Texts, now: number): StoredRoom | undefined {
  if (hash.seq === undefined || Number(hash.expiresAt) <= now) return undefined;
  return { seq: Number(hash.seq), expiresAt: Number(hash.expiresAt), parts: { head: '', ...textsIn(hash, PART) } };
}
