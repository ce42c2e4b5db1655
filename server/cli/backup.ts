import { causeOf } from '../../client/terminal/files.ts';
import { systemClock } from '../clock.ts';
import { POSTPONED_PUSH } from '../push/postponed.ts';
import { couldBeCode } from '../rooms/model/codes.ts';
import { readRoom } from '../rooms/encoding/parts.ts';
import { makeBackup, parseBackup, parseValues, type BackedUpRoom } from '../store/backup/format.ts';
import { everyItem } from '../store/backup/export.ts';
import { restoreRooms, restoreValues } from '../store/backup/import.ts';
import { useBackupFile, writeBackupFile } from './backup-file.ts';
import { countRooms, say, useStore } from './use-store.ts';

const CODES_NAMED = 10;

const sentenceOf = (error: unknown) => causeOf(error).replace(/\.?$/, '.');

export function exportRooms(path: string): Promise<void> {
  return useStore('read', async (store, place) => {
    let count = 0;
    async function* counted() {
      for await (const item of everyItem(store)) {
        if ('parts' in item) count++;
        yield item;
      }
    }
    const keys = Object.entries(await store.values()).filter(([name]) => !name.startsWith(POSTPONED_PUSH));
    await writeBackupFile(path, makeBackup(counted(), systemClock.now(), Object.fromEntries(keys))).catch(
      (cause: unknown) => {
        throw new Error(`Cannot export${path === '-' ? '' : ` to ${path}`}: ${sentenceOf(cause)}`, { cause });
      },
    );
    say(`Exported ${countRooms(count)} from ${place}.`);
  });
}

function requireReadable(room: BackedUpRoom): void {
  if (!couldBeCode(room.code)) throw new Error(`"${room.code}" is no room's code`);
  try {
    readRoom(room.code, room);
  } catch (cause) {
    throw new Error(`room ${room.code} cannot be opened. ${causeOf(cause)}`, { cause });
  }
}

function report({ added, identical, replaced, kept }: Awaited<ReturnType<typeof restoreRooms>>, place: string): void {
  say(`Imported ${countRooms(added.length + replaced.length)} into ${place}.`);
  if (replaced.length > 0) say(`Replaced: ${countRooms(replaced.length)}.`);
  if (identical.length > 0) say(`There already: ${countRooms(identical.length)}.`);
  if (kept.length === 0) return;
  const named = kept.slice(0, CODES_NAMED).join(', ') + (kept.length > CODES_NAMED ? ', …' : '');
  say(`Different there, and left so: ${countRooms(kept.length)} (${named}). To overwrite, add --replace.`);
}

export async function importRooms(path: string, { replace = false }): Promise<void> {
  let aftermath = 'Nothing was imported.';
  await useBackupFile(path, async (lines) => {
    // All of it is checked before any of it is stored.
    for await (const item of parseBackup(lines(), 0)) if ('parts' in item) requireReadable(item);
    await useStore('import', async (store, place) => {
      aftermath = 'Some rooms may have been imported. It is safe to run the import again.';
      const now = systemClock.now();
      report(await restoreRooms(store, parseBackup(lines(), now), { now, replace }), place);
      const keys = (await restoreValues(store, await parseValues(lines()), replace)).join(', ');
      if (keys && replace) say(`Replaced the server's own keys (${keys}). Restart it if it is running.`);
      else if (keys)
        say(`The server's own keys are different there, and left so (${keys}). To overwrite, add --replace.`);
    });
  }).catch((cause: unknown) => {
    throw new Error(`Cannot import${path === '-' ? '' : ` ${path}`}: ${sentenceOf(cause)} ${aftermath}`, { cause });
  });
}
