import { inBatches } from './batches.ts';
import type { BackupItem } from './format.ts';
import { isUnfinished } from './unfinished.ts';
import type { ListedRoom, Store } from '../store.ts';

/** People may play on meanwhile. If that deletes an attachment before it is read, the later room is taken instead. */
async function* itemsOfRoom(store: Store, code: string, room: ListedRoom): AsyncGenerator<BackupItem> {
  const given = new Set<string>();
  for (;;) {
    let isWhole = true;
    for await (const ids of inBatches(room.attachmentIds.filter((id) => !given.has(id)))) {
      const texts = await Promise.all(ids.map((id) => store.attachment(code, id)));
      for (const [at, attachment] of ids.entries()) {
        const text = texts[at];
        if (text === undefined) isWhole = false;
        else {
          given.add(attachment);
          yield { code, attachment, text };
        }
      }
    }
    const later = isWhole ? undefined : await store.loadWithAttachmentIds(code);
    if (!later || later.seq === room.seq || isUnfinished(later)) break;
    room = later;
  }
  const { attachmentIds, ...stored } = room;
  for (const id of attachmentIds) given.delete(id);
  for (const attachment of given) yield { code, attachment, text: '' };
  yield { code, ...stored };
}

/** Each room is whole as of one commit. Rooms do not refer to each other, so they need not be of one moment. */
export async function* everyItem(store: Store): AsyncGenerator<BackupItem> {
  for await (const codes of inBatches(store.codes())) {
    const rooms = await Promise.all(
      codes.map(async (code) => ({ code, room: await store.loadWithAttachmentIds(code) })),
    );
    for (const { code, room } of rooms) if (room && !isUnfinished(room)) yield* itemsOfRoom(store, code, room);
  }
}
