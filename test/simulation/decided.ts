import { StoredCopy } from '../../server/rooms/live/stored-copy.ts';
import type { RoomState } from '../../server/rooms/model/state.ts';
import type { Store } from '../../server/store/store.ts';

// Changes that wait together share a commit, so the store never sees the states between them. The checks need those.
const decided = new WeakMap<Store, Map<string, RoomState>>();
const { decide } = StoredCopy.prototype;
StoredCopy.prototype.decide = async function (...args) {
  const room = await decide.apply(this, args);
  const { store } = this.dependencies;
  decided.set(store, (decided.get(store) ?? new Map()).set(`${room.code} ${room.seq}`, room));
  return room;
};

/** The states that the node with this store has last decided on, between two numbers. */
export const statesBetween = (store: Store, code: string, from: number, to: number) =>
  Array.from({ length: to - from - 1 }, (_, place) => decided.get(store)!.get(`${code} ${from + 1 + place}`)!);
