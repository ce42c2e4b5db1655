import type { RoomAttachments } from '../../server/rooms/model/state.ts';

/** For a room's rules with no store behind them. */
export function attachmentsInMemory(): RoomAttachments {
  const texts = new Map<string, string>();
  return {
    read: (id) => Promise.resolve(texts.get(id) || undefined),
    write: (id, text) => void texts.set(id, text),
    hasSpaceFor: () => Promise.resolve(true),
  };
}
