import type { CreateRequest, Membership } from '../../../shared/protocol/routes.ts';
import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { requireGame } from '../../engine/game.ts';
import { PendingAttachments } from '../encoding/attachments.ts';
import { readRoom, encodeRoom } from '../encoding/parts.ts';
import { admit, emptyRoom } from '../intents/admission.ts';
import { afterChange } from '../intents/after-change.ts';
import { candidateCodes, codeLength, SHORTEST_CODE } from '../model/codes.ts';
import { issuedFor, memberIdFor, randomKey } from '../model/credentials.ts';
import type { RoomState, StoredState } from '../model/state.ts';
import type { Dependencies } from './dependencies.ts';
import { storeFailure } from './store-failure.ts';
import { storedAttachments } from './stored-attachments.ts';

const ATTEMPTS = 5;

/** A room's code follows from its creator's key, so a repeated request finds its room on any node, with no index. */
export async function createRoom(request: CreateRequest, dependencies: Dependencies): Promise<Membership> {
  const { games, store, clock, dice, log } = dependencies;
  const game = requireGame(games, request.game);
  const key = request.key ?? randomKey();
  const failed = (error: unknown) => storeFailure(error, undefined, log);
  const creatorOf = (room: RoomState | StoredState) => issuedFor(room, key, [memberIdFor(key, room.code)]);

  /** The first code of this length that is free, or that this key has taken before. */
  async function seek(length: number): Promise<{ code: string; existing?: Membership }> {
    for (const codes = candidateCodes(key, length); ;) {
      const code = codes.next().value;
      const stored = await store.load(code).catch(failed);
      const existing = stored && creatorOf(readRoom(code, stored));
      if (!stored || existing) return { code, existing };
    }
  }

  const rooms = await store.count().catch(failed);
  const length = codeLength(rooms);
  // The number of rooms, and so the length of new codes, may have changed since the first request.
  for (let other = SHORTEST_CODE; request.key !== undefined && other <= length + 1; other++) {
    const { existing } = await seek(other);
    if (existing) return existing;
  }
  if (rooms >= limits.roomsPerServer) refuse('unavailable', 'server-full');

  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const { code, existing } = await seek(length);
    if (existing) return existing;
    const empty = emptyRoom(code, game);
    const attachments = new PendingAttachments(storedAttachments(code, dependencies));
    const world = { now: clock.now(), date: clock.date(), dice, games, attachments, isOnline: () => false };
    const room = await afterChange(empty, admit(empty, key, request, world), world);
    const membership = (await store.commit(code, 0, encodeRoom(room)).catch(failed)) && creatorOf(room);
    if (!membership) continue;
    log.debug({ room: code }, 'Room created');
    return membership;
  }
  return refuse('unavailable', 'room-not-made');
}
