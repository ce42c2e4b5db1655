import type { StoredRoom } from '../store.ts';

/**
 * A room's head while its attachments are imported, which can take many commits. It names a format that no server
 * opens, so nobody plays in half a room, and clients try again.
 */
export const UNFINISHED = JSON.stringify({ format: Number.MAX_SAFE_INTEGER, importing: true });

export const isUnfinished = ({ parts }: StoredRoom) => parts.head === UNFINISHED;
