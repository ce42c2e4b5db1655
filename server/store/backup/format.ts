import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { StoredRoom, Texts } from '../store.ts';

/**
 * A backup is JSON Lines: a header with the server's values, a line for each room, and a last line that counts them.
 * Each attachment has a line before its room's. In format 2 they were all inside the room's line.
 */
const FORMAT = 3;
const KIND = 'parlour-backup';
export const BACKUP_START = `{"kind":"${KIND}"`;

export interface BackedUpRoom extends StoredRoom {
  code: string;
}

/** Empty text takes back an attachment that was deleted while its room was being exported. */
interface BackedUpAttachment {
  code: string;
  attachment: string;
  text: string;
}

export type BackupItem = BackedUpRoom | BackedUpAttachment;

const kindSchema = z.object({ kind: z.literal(KIND), format: z.int().positive() });
/** A JSON tool may write the time in another zone. Without any zone it would be a guess. */
const headerSchema = z.object({
  exportedAt: z
    .string()
    .regex(/(Z|[+-]\d\d:?\d\d)$/)
    .pipe(z.coerce.date()),
});
const textsSchema = z.record(z.string(), z.string());
const valuesSchema = z.object({ values: textsSchema, checksum: z.string() });
const footerSchema = z.strictObject({ rooms: z.int() });
const roomSchema = z.object({
  code: z.string(),
  seq: z.int().positive(),
  expiresAt: z.int(),
  parts: z.object({ head: z.string() }).catchall(z.string()),
  attachments: textsSchema.optional(),
  checksum: z.string(),
});
const attachmentSchema = z.object({ code: z.string(), attachment: z.string(), text: z.string(), checksum: z.string() });
const lineSchema = z.union([roomSchema, attachmentSchema, footerSchema]);

const hashOf = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
const inOrder = (texts: Texts) =>
  Object.keys(texts)
    .sort()
    .map((name) => [name, texts[name]]);

const checksumOfAttachment = ({ code, attachment, text }: BackedUpAttachment) => hashOf([code, attachment, text]);

/** It covers the room's attachments too: their lines' checksums, or in format 2 their ids and texts. */
const checksumOfRoom = ({ code, seq, expiresAt, parts }: BackedUpRoom, attachments: unknown[]) =>
  hashOf([code, seq, expiresAt, inOrder(parts), ...attachments]);

/** Plain ASCII survives any shell's idea of an encoding, and cannot steer a terminal. */
function makeLine(value: object): string {
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[^ -~]/g, escape)}\n`;
}

export async function* makeBackup(
  items: AsyncIterable<BackupItem>,
  now: number,
  values: Texts = {},
): AsyncGenerator<string> {
  yield makeLine({
    kind: KIND,
    format: FORMAT,
    exportedAt: new Date(now).toISOString(),
    values,
    checksum: hashOf(inOrder(values)),
  });
  let count = 0;
  const checksums: string[] = [];
  for await (const item of items) {
    if ('attachment' in item) {
      const checksum = checksumOfAttachment(item);
      checksums.push(checksum);
      yield makeLine({ ...item, checksum });
    } else {
      const { code, seq, expiresAt, parts } = item;
      yield makeLine({ code, seq, expiresAt, parts, checksum: checksumOfRoom(item, checksums.splice(0)) });
      count++;
    }
  }
  yield makeLine({ rooms: count });
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

const changed = (line: number) => new Error(`line ${line} has been changed since it was exported`);

function parseHeader(value: unknown, number: number): { exportedAt: number; values: Texts } {
  const { data } = kindSchema.safeParse(value);
  if (!data) throw new Error(`line ${number} is not the start of a backup, as "parlour export" writes it`);
  if (data.format > FORMAT) {
    throw new Error(
      `it is from a newer Parlour (format ${data.format}; this one reads up to ${FORMAT}). Upgrade Parlour`,
    );
  }
  const header = headerSchema.safeParse(value).data;
  if (!header) throw new Error(`line ${number} lacks "exportedAt", a date and time with its zone`);
  const exportedAt = header.exportedAt.getTime();
  if (data.format === 1) return { exportedAt, values: {} };
  const { values, checksum } = valuesSchema.safeParse(value).data ?? {};
  if (!values || checksum !== hashOf(inOrder(values))) throw changed(number);
  return { exportedAt, values };
}

/** The server's values in a backup that `parseBackup` has accepted. */
export async function parseValues(lines: AsyncIterable<string>): Promise<Texts> {
  for await (const line of lines) if (line.trim()) return parseHeader(parseJson(line.trim()), 1).values;
  return {};
}

/**
 * The rooms of a backup, each after its attachments and with the lifetime that it had left when it was exported.
 * Throws at the first fault, which may be after the last room.
 */
export async function* parseBackup(lines: AsyncIterable<string>, now: number): AsyncGenerator<BackupItem> {
  const codes = new Set<string>();
  const checksums: string[] = [];
  let exportedAt: number | undefined;
  let promised: number | undefined;
  let number = 0;
  for await (const untrimmed of lines) {
    number++;
    const line = untrimmed.trim();
    if (line === '') continue;
    if (promised !== undefined) throw new Error(`line ${number} comes after the end of the backup`);
    const value = parseJson(line);
    if (exportedAt === undefined) {
      exportedAt = parseHeader(value, number).exportedAt;
      continue;
    }
    const item = lineSchema.safeParse(value).data;
    if (!item) throw new Error(`line ${number} is damaged or cut short`);
    if ('rooms' in item) {
      if (checksums.length > 0) throw new Error(`line ${number} follows attachments whose room is missing`);
      promised = item.rooms;
    } else if ('attachment' in item) {
      const { checksum, ...attachment } = item;
      if (checksum !== checksumOfAttachment(attachment)) throw changed(number);
      checksums.push(checksum);
      yield attachment;
    } else {
      const { code, seq, expiresAt, parts, attachments = {} } = item;
      if (item.checksum !== checksumOfRoom(item, [...inOrder(attachments), ...checksums.splice(0)])) {
        throw new Error(`line ${number} has been changed since it was exported, or a line before it is missing`);
      }
      if (codes.has(code)) throw new Error(`line ${number} repeats room ${code}`);
      codes.add(code);
      for (const [attachment, text] of Object.entries(attachments)) yield { code, attachment, text };
      yield { code, seq, parts, expiresAt: now + Math.max(expiresAt - exportedAt, 1) };
    }
  }
  if (exportedAt === undefined) throw new Error('it is empty');
  if (promised === undefined) throw new Error('it is cut short: its last line, which counts the rooms, is missing');
  if (promised !== codes.size) throw new Error(`its last line counts ${promised} rooms, but it holds ${codes.size}`);
}
