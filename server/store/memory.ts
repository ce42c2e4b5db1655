import { withChanges, type Store, type StoredRoom, type Texts, type Watcher } from './store.ts';

/** For local play, where nothing has to outlive the process. */
export function createMemoryStore({ now = Date.now } = {}): Store {
  const rooms = new Map<string, { room: StoredRoom; attachments: Map<string, string> }>();
  const values = new Map<string, string>();
  const watchers = new Map<string, Watcher>();
  let attachmentBytes = 0;

  function find(code: string) {
    const found = rooms.get(code);
    return found && found.room.expiresAt > now() ? found : undefined;
  }

  function attach(attachments: Map<string, string>, changes: Texts = {}) {
    for (const [id, text] of Object.entries(changes)) {
      attachmentBytes += Buffer.byteLength(text) - Buffer.byteLength(attachments.get(id) ?? '');
      if (text) attachments.set(id, text);
      else attachments.delete(id);
    }
    return attachments;
  }

  function forget(code: string): void {
    for (const text of rooms.get(code)?.attachments.values() ?? []) attachmentBytes -= Buffer.byteLength(text);
    rooms.delete(code);
  }

  return {
    shared: false,
    load: (code) => Promise.resolve(find(code)?.room),
    loadWithAttachmentIds(code) {
      const found = find(code);
      return Promise.resolve(found && { ...found.room, attachmentIds: [...found.attachments.keys()] });
    },
    attachment: (code, id) => Promise.resolve(find(code)?.attachments.get(id)),
    attachmentBytes: () => Promise.resolve(attachmentBytes),
    spareBytes: () => Promise.resolve(Infinity),
    commit(code, expectedSeq, { seq, expiresAt, parts, attachments }) {
      const found = find(code);
      if ((found?.room.seq ?? 0) !== expectedSeq) return Promise.resolve(false);
      if (!found) forget(code);
      rooms.set(code, {
        room: { seq, expiresAt, parts: { ...withChanges(found?.room.parts ?? {}, parts), head: parts.head } },
        attachments: attach(found?.attachments ?? new Map<string, string>(), attachments),
      });
      return Promise.resolve(true);
    },
    delete(code) {
      const deleted = find(code) !== undefined;
      forget(code);
      if (deleted) watchers.get(code)?.lagged();
      return Promise.resolve(deleted);
    },
    watch(code, watcher) {
      watchers.set(code, watcher);
      const close = () => void (watchers.get(code) === watcher && watchers.delete(code));
      return Promise.resolve({ announce() {}, close });
    },
    count: () => Promise.resolve(rooms.size),
    async *codes() {
      for (const code of [...rooms.keys()]) if (await this.load(code)) yield code;
    },
    latestExpiry(atMost) {
      const expiries = [...rooms.values()].map(({ room }) => room.expiresAt).filter((expiry) => expiry <= atMost);
      return Promise.resolve(expiries.sort((a, b) => a - b).at(-1));
    },
    value(name, create) {
      const text = values.get(name) ?? create();
      values.set(name, text);
      return Promise.resolve(text);
    },
    values: () => Promise.resolve(Object.fromEntries(values)),
    replaceValue: (name, text) => Promise.resolve(void values.set(name, text)),
    deleteValue: (name, text) => Promise.resolve(values.get(name) === text && values.delete(name)),
    ready: () => Promise.resolve(true),
    close: () => Promise.resolve(),
  };
}
