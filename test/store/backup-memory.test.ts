import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command.ts';
import { temporaryFolder } from '../support/folder.ts';
import { openFolder } from './sqlite-folder.ts';

const MEGABYTE = 1024 * 1024;
const released = readFileSync(new URL('../fixtures/stored/2.0.0/backup.jsonl', import.meta.url), 'utf8');

const runInHeap = (megabytes: number, args: string[], dataDir: string) =>
  runCommand(args, '', { env: { PARLOUR_DATA_DIR: dataDir, NODE_OPTIONS: `--max-old-space-size=${megabytes}` } });

test('one room that is larger than the heap is exported and imported', async () => {
  const [from, to, file] = [temporaryFolder(), temporaryFolder(), join(temporaryFolder(), 'backup.jsonl')];
  const { code, seq, parts } = JSON.parse(released.split('\n')[1]);
  const source = await openFolder(from);
  const attachments = Object.fromEntries(Array.from({ length: 2000 }, (_, id) => [id, `${id}`.padEnd(40_000, 'x')]));
  await source.commit(code, 0, { seq, parts, attachments, expiresAt: Date.now() + 3_600_000 });
  await source.close();

  expect(await runInHeap(48, ['export', file], from)).toMatchObject({ code: 0 });
  expect(statSync(file).size).toBeGreaterThan(75 * MEGABYTE);
  expect(await runInHeap(48, ['import', file], to)).toMatchObject({ code: 0 });
  const copy = await openFolder(to);
  expect([await copy.attachmentBytes(), await copy.attachment(code, '1999')]).toEqual([80e6, attachments[1999]]);
  await copy.close();
});

test('a line of any length is refused within a small heap', async () => {
  const file = join(temporaryFolder(), 'one-line.gz');
  writeFileSync(file, Buffer.concat(Array(1000).fill(gzipSync('x'.repeat(MEGABYTE)))));
  const { code, stderr } = await runInHeap(128, ['import', file], temporaryFolder());
  expect([code, stderr]).toEqual([1, expect.stringContaining('A line is longer than 64 MB. Nothing was imported.')]);
});
