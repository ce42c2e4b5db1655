import { createReadStream, createWriteStream } from 'node:fs';
import { access, constants, mkdtemp, open, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import writeFileAtomic from 'write-file-atomic';
import { BACKUP_START } from '../store/backup/format.ts';
import { inputLines } from './input-lines.ts';

/** More than release 2.0 took for the largest room, with all its attachments in one line. */
const LONGEST_LINE_MEGABYTES = 64;

async function startOf(path: string): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(BACKUP_START.length));
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** A failure leaves the last good backup. */
export async function writeBackupFile(path: string, lines: AsyncIterable<string>): Promise<void> {
  if (path === '-') return pipeline(lines, process.stdout, { end: false });
  const existing = await stat(path).catch(() => undefined);
  // A rename would put a file in the place of a device or a pipe.
  if (existing && !existing.isFile()) return pipeline(lines, createWriteStream(path));
  if (existing?.size && String(await startOf(path)) !== BACKUP_START) {
    throw new Error('that file holds something other than a backup, and was left as it is');
  }
  if (existing) await access(path, constants.W_OK);
  // The library takes no stream, but it waits for this hook before it syncs and renames the draft.
  const fill = (draft: string): unknown => pipeline(lines, createWriteStream(draft));
  await writeFileAtomic(path, '', { mode: 0o600, tmpfileCreated: fill });
}

async function* readLines(path: string): AsyncGenerator<string> {
  const start = await startOf(path);
  if (String(start).startsWith('SQLite format')) {
    throw new Error('it is a database. Run "parlour export" with PARLOUR_DATA_DIR set to its folder, and import that');
  }
  const file = createReadStream(path);
  // Either stream's error comes out of the loop below, so the callback has nothing to do.
  const bytes = start[0] === 0x1f && start[1] === 0x8b ? connect(file, createGunzip(), () => {}) : file;
  for await (const lines of inputLines(bytes, LONGEST_LINE_MEGABYTES)) yield* lines;
}

/** Lets `use` read the lines as often as it likes. What can be read only once, such as a pipe, is copied first. */
export async function useBackupFile(path: string, use: (lines: () => AsyncIterable<string>) => Promise<void>) {
  if (path !== '-' && (await stat(path)).isFile()) return use(() => readLines(path));
  const folder = await mkdtemp(join(tmpdir(), 'parlour-import-'));
  const copy = join(folder, 'backup');
  try {
    await pipeline(path === '-' ? process.stdin : createReadStream(path), createWriteStream(copy));
    await use(() => readLines(copy));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
