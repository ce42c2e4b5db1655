import fs from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Refusal, complain } from '../../shared/protocol/errors.ts';
import { decodeSaveBytes, mostSaveBytes } from '../../shared/text/save-text.ts';

const causes: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of that path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  ENAMETOOLONG: 'the name is too long',
};

export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return causes[code] ?? message;
}

/** A path as it is typed or dropped at a prompt, where no shell has taken off its quotes or expanded `~`. */
export function typedPath(text: string): string {
  const path = /^["'“‘](.*)["'”’]$/.exec(text)?.[1] ?? text;
  return /^~[/\\]/.test(path) ? join(homedir(), path.slice(1)) : path;
}

/** Stops once past `mostBytes`, so that a huge or endless file is refused at once. */
async function readStart(path: string, mostBytes: (start: Uint8Array) => number): Promise<Uint8Array> {
  let bytes = Buffer.alloc(0);
  const chunks: AsyncIterable<Buffer> = path === '-' ? process.stdin : fs.createReadStream(path);
  for await (const chunk of chunks) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > mostBytes(bytes)) break;
  }
  return bytes;
}

/** Hands the file to `use`, and names it in any refusal. The path `-` is standard input. */
export async function useFile<Result>(
  path: string,
  mostBytes: (start: Uint8Array) => number,
  use: (bytes: Uint8Array) => Result | Promise<Result>,
) {
  const name = path === '-' ? 'standard input' : path;
  let bytes: Uint8Array;
  try {
    bytes = await readStart(path, mostBytes);
  } catch (error) {
    return complain('invalid', `Cannot read ${name}: ${causeOf(error)}.`);
  }
  try {
    return await use(bytes);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, `Cannot load ${name}. ${error.message}`) : error;
  }
}

export const useSaveFile = <Result>(path: string, use: (text: string) => Result | Promise<Result>) =>
  useFile(path, mostSaveBytes, (bytes) => use(decodeSaveBytes(bytes)));

/** The path then holds either the old text or all of the new. */
export function writeWhole(path: string, text: string | Uint8Array, mode?: number): void {
  try {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    // A rename would put a file in the place of a device or a pipe.
    if (existing && !existing.isFile()) return fs.writeFileSync(path, text);
    if (existing) fs.accessSync(path, fs.constants.W_OK);
    // Given the text itself, the library would take a short write to a nearly full disk for a whole one.
    writeFileAtomic.sync(path, '', { mode, tmpfileCreated: (draft) => fs.writeFileSync(draft, text) });
  } catch (error) {
    complain('unavailable', `Cannot save ${path}: ${causeOf(error)}.`);
  }
}

/** How each kind of file that Parlour writes begins, also once an editor or a spreadsheet has saved it again. */
const beginnings = {
  'a save file': /^[^\S\n]*parlour\s+save\s+file,?\s+version/im,
  'a table of results': /^"?Place"?[,;\t]"?Name"?[,;\t]"?Points\b/,
};
export type OutputKind = keyof typeof beginnings;
/** Leaves room for a title above a save file's heading. */
const BEGINNING_BYTES = 512;

/** Empty for a device or a pipe, which holds nothing that could be lost. */
function beginningOf(path: string): string {
  if (!fs.statSync(path, { throwIfNoEntry: false })?.isFile()) return '';
  const file = fs.openSync(path, 'r');
  try {
    const bytes = Buffer.alloc(BEGINNING_BYTES);
    const length = fs.readSync(file, bytes);
    return decodeSaveBytes(bytes.subarray(0, length));
  } finally {
    fs.closeSync(file);
  }
}

/** Refuses a path that holds a file of any other kind. */
export function checkReplaceable(path: string, kind: OutputKind): void {
  let beginning: string;
  try {
    beginning = beginningOf(path);
  } catch (error) {
    return complain('unavailable', `Cannot save ${path}: ${causeOf(error)}.`);
  }
  if (beginning === '' || beginnings[kind].test(beginning)) return;
  complain(
    'illegal',
    `Cannot save ${path}: that file holds something other than ${kind} that Parlour wrote, and was left as it is.`,
  );
}

/** Refuses a path that holds any file with something in it. */
export function checkUnused(path: string): void {
  let existing: fs.Stats | undefined;
  try {
    existing = fs.statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    return complain('unavailable', `Cannot save ${path}: ${causeOf(error)}.`);
  }
  if (existing?.isFile() && existing.size > 0)
    complain('illegal', `Cannot save ${path}: there is a file of that name already, and it was left as it is.`);
}

/** Writes to a path that the user named, over nothing but a file of the same kind. */
export function writeOutput(path: string, text: string, kind: OutputKind): void {
  checkReplaceable(path, kind);
  writeWhole(path, text);
}
