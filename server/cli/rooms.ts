import { causeOf } from '../../client/terminal/files.ts';
import { sanitise } from '../../client/terminal/sanitise.ts';
import { parseCode } from '../../shared/text/codes.ts';
import type { Games } from '../engine/game.ts';
import { openRoom } from '../rooms/encoding/open-room.ts';
import { readRoom } from '../rooms/encoding/parts.ts';
import { previewRoom } from '../rooms/view/preview.ts';
import { inBatches } from '../store/backup/batches.ts';
import { isUnfinished } from '../store/backup/unfinished.ts';
import { NoDatabaseError } from '../store/sqlite/file.ts';
import type { Store, StoredRoom } from '../store/store.ts';
import { written } from './exit.ts';
import { countRooms, say, useStore } from './use-store.ts';

type Listed = Awaited<ReturnType<typeof describe>>;

/** A room that cannot be opened is listed too, since it may be the one to close. */
async function describe(code: string, stored: StoredRoom, games: Games) {
  const expiresAt = new Date(stored.expiresAt).toISOString();
  try {
    if (isUnfinished(stored)) throw new Error('Its import has not finished. If that was stopped, run it again.');
    return { ...previewRoom(await openRoom(readRoom(code, stored), games)), expiresAt };
  } catch (error) {
    return { code, game: null, members: null, expiresAt, problem: causeOf(error) };
  }
}

async function* batchesOfRooms(store: Store, games: Games): AsyncGenerator<Listed[]> {
  for await (const codes of inBatches(store.codes())) {
    const rooms = await Promise.all(codes.map(async (code) => ({ code, stored: await store.load(code) })));
    yield Promise.all(rooms.flatMap(({ code, stored }) => (stored ? [describe(code, stored, games)] : [])));
  }
}

/** Fixed, since the first row is printed before the rest are known. The name comes last, being of any width. */
const WIDTHS = [8, 16, 7, 15, 10];
const makeRow = (...cells: string[]) => `${cells.map((cell, at) => cell.padEnd(WIDTHS[at] ?? 0)).join('  ')}\n`;

function rowOf(room: Listed): string {
  const expires = room.expiresAt.slice(0, 'YYYY-MM-DD'.length);
  if (room.game === null) return makeRow(room.code, '?', '?', 'unreadable', expires, sanitise(room.problem));
  const state = (room.playing ? 'playing' : 'waiting') + (room.locked ? ', locked' : '');
  return makeRow(room.code, room.game, String(room.members), state, expires, sanitise(room.hostName));
}

/** The text of the room at each place in the list, and what ends a list of that many. */
const formats = {
  table: {
    room: (room: Listed, at: number) =>
      (at === 0 ? makeRow('CODE', 'GAME', 'MEMBERS', 'STATE', 'EXPIRES', 'HOST') : '') + rowOf(room),
    end: () => '',
  },
  json: {
    room: (room: Listed, at: number) => `${at === 0 ? '[' : ','}\n  ${JSON.stringify(room)}`,
    end: (count: number) => (count === 0 ? '[]\n' : '\n]\n'),
  },
};

export async function listRooms(games: Games, { json = false }): Promise<void> {
  const format = json ? formats.json : formats.table;
  let count = 0;
  await useStore('read', async (store, place) => {
    for await (const rooms of batchesOfRooms(store, games)) {
      await written(process.stdout, rooms.map((room) => format.room(room, count++)).join(''));
    }
    if (!json) say(`${countRooms(count)} in ${place}.`);
  }).catch((error: unknown) => {
    // A server that has never run has no rooms, but the folder may also be the wrong one.
    if (!(error instanceof NoDatabaseError)) throw error;
    say(error.message);
  });
  await written(process.stdout, format.end(count));
}

export function closeRoom(typed: string): Promise<void> {
  const code = parseCode(typed);
  return useStore('change', async (store, place) => {
    if (!(await store.delete(code))) throw new Error(`There is no room ${code} in ${place}.`);
    say(`Closed room ${code}.`);
  });
}
