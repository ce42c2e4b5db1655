import type { RoomAttachments } from '../model/state.ts';
import type { Dependencies } from './dependencies.ts';
import { storeFailure } from './store-failure.ts';

/** A room's attachments as the store has them. */
export function storedAttachments(
  code: string,
  { store, log, historyBytes = Infinity }: Dependencies,
): Omit<RoomAttachments, 'write'> {
  return {
    read: (id) => store.attachment(code, id).catch((error: unknown) => storeFailure(error, code, log)),
    async hasSpaceFor(bytes) {
      // In a cluster the total may be on a master that is down, and this room's match must still end and be kept.
      const [used, spare] = await Promise.all([
        store.attachmentBytes().catch(() => 0),
        store.spareBytes(code).catch(() => Infinity),
      ]);
      return used + bytes <= historyBytes && bytes <= spare;
    },
  };
}
