// What a room knows of its history without reading it. rooms/history/ has the rest.
import type { Entry } from '../../../shared/protocol/history.ts';
import type { HistoryStatus } from '../../../shared/protocol/room.ts';

/** An entry as the index has it. */
export interface Row extends Omit<Entry, 'mayOpen'> {
  /** The players who were in the room when it ended. */
  present: string[];
  /** The history's revision when its contents were written. */
  version: number;
  /** Of its contents and attachments. */
  bytes: number;
}

/** A run of the index, oldest first. */
export interface Page {
  rows: Row[];
  /** The number of the nearest older page that had rows, and of the nearest that had attachments. */
  earlier?: number;
  earlierWithAttachments?: number;
}

export interface HistoryState extends HistoryStatus {
  /** Ids count from 1, and none is used twice. */
  lastId: number;
  /** The last id when the room fell to a stranger, who cannot delete or change what came before. */
  inheritedUpTo?: number;
  /** The same, if the history was not shared then. The new host cannot share that part. */
  privateUpTo?: number;
  entries: number;
  bytes: number;
  /** The page of the last id. The older ones are stored beside the room. */
  latest: Page;
  /** By number, the version of each older page that has been written again. */
  rewritten: Record<number, number>;
}

export const EMPTY_HISTORY: HistoryState = {
  revision: 0,
  lastId: 0,
  entries: 0,
  bytes: 0,
  latest: { rows: [] },
  rewritten: {},
};
