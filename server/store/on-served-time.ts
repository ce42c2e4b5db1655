import { SERVED_TIME, TICK_MS, type ServedTime } from './served-time.ts';
import type { Store, StoredRoom } from './store.ts';

const ignore = () => undefined;

/**
 * Wraps a store whose expiries are in served time, so that its users give and get them by their own clock. A room then
 * keeps the lifetime that it had left for as long as no server runs.
 */
export async function onServedTime(
  store: Store,
  time: ServedTime,
  { besideServer = false, onlyToRead = false } = {},
): Promise<Store> {
  // A store that is away reports that itself. It is asked again by the first method that needs the time.
  await (onlyToRead ? time.read(store) : time.start(store)).catch(ignore);
  const ticking = besideServer ? undefined : setInterval(() => void time.tick(store).catch(ignore), TICK_MS).unref();

  const timed = <Result>(use: () => Promise<Result>) => (time.isKnown ? use() : time.read(store).then(use));
  const byClock = <Room extends StoredRoom>(room: Room) => ({ ...room, expiresAt: room.expiresAt + time.behindMs() });

  return {
    shared: store.shared,
    load: (code) => timed(() => store.load(code)).then((room) => room && byClock(room)),
    loadWithAttachmentIds: (code) =>
      timed(() => store.loadWithAttachmentIds(code)).then((room) => room && byClock(room)),
    attachment: (code, id) => timed(() => store.attachment(code, id)),
    attachmentBytes: () => store.attachmentBytes(),
    spareBytes: (code) => store.spareBytes(code),
    commit: (code, expectedSeq, change) =>
      timed(() => store.commit(code, expectedSeq, { ...change, expiresAt: change.expiresAt - time.behindMs() })),
    delete: (code) => timed(() => store.delete(code)),
    watch: (code, watcher) =>
      timed(() =>
        store.watch(code, {
          changed: (change) => watcher.changed(byClock(change)),
          presence: (...news) => watcher.presence(...news),
          lagged: () => watcher.lagged(),
          available: (isAvailable) => watcher.available(isAvailable),
        }),
      ),
    count: () => timed(() => store.count()),
    latestExpiry: (atMost) =>
      timed(() => store.latestExpiry(atMost - time.behindMs())).then((latest) => latest && latest + time.behindMs()),
    async *codes() {
      yield* await timed(() => Promise.resolve(store.codes()));
    },
    value: (name, create) => store.value(name, create),
    // The time is this store's own, and must not be carried to another by a backup.
    values: async () =>
      Object.fromEntries(Object.entries(await store.values()).filter(([name]) => name !== SERVED_TIME)),
    replaceValue: (name, text) => store.replaceValue(name, text),
    deleteValue: (name, text) => store.deleteValue(name, text),
    ready: () => store.ready(),
    close() {
      clearInterval(ticking);
      return store.close();
    },
  };
}
