import type { Store, StoredRoom } from './store.ts';

/** For local play, where nothing has to outlive the process. */
export function createMemoryStore({ now = Date.now } = {}): Store {
  const rooms = new Map<string, StoredRoom>();

  function find(code: string): StoredRoom | undefined {
    const room = rooms.get(code);
    return room && room.expiresAt > now() ? room : undefined;
  }

  return {
    shared: false,
    load: (code) => Promise.resolve(find(code)),
    commit(code, expectedSeq, change) {
      const room = find(code);
      const follows = (room?.seq ?? 0) === expectedSeq;
      if (follows) rooms.set(code, { ...change, parts: { ...room?.parts, ...change.parts } });
      return Promise.resolve(follows);
    },
    watch: () => Promise.resolve({ announce() {}, close() {} }),
    count: () => Promise.resolve(rooms.size),
    async *codes() {
      for (const code of [...rooms.keys()]) if (await this.load(code)) yield code;
    },
    ready: () => Promise.resolve(true),
    onAvailability() {},
    close: () => Promise.resolve(),
  };
}
