import type { Room } from './room.ts';

/** The chat that everyone reads. */
export const ROOM_CHANNEL = 'room';

/** Those that the member who is shown this room may write to. */
export const channelsIn = ({ match }: Pick<Room, 'match'>) => match?.channels ?? [ROOM_CHANNEL];
