// The season stores nothing. It is read from the history, so it follows every undo, correction and deletion.
import { eveningNumber } from '../../../shared/protocol/evenings.ts';
import { rowsOf } from '../history/stored.ts';
import type { HistoryState, Row } from '../model/history.ts';
import type { AttachmentReader } from '../model/state.ts';
import { inSlices } from './slices.ts';

export type Played = Pick<Row, 'game' | 'endedAt' | 'players' | 'winners' | 'ending' | 'hinted'>;

async function* newestFirst(history: HistoryState, from: AttachmentReader): AsyncGenerator<Played> {
  for await (const { kind, game, endedAt, players, winners, ending, hinted } of inSlices(rowsOf(history, from))) {
    if (kind === 'match') yield { game, endedAt, players, winners, ending, hinted };
  }
}

async function readAll(history: HistoryState, from: AttachmentReader): Promise<Played[]> {
  const matches: Played[] = [];
  for await (const match of newestFirst(history, from)) matches.push(match);
  return matches.reverse();
}

/** A history is never changed in place, so one reading serves all who ask, even while it is under way. */
const readings = new WeakMap<HistoryState, Promise<Played[]>>();

/** Oldest first. */
export function allMatches(history: HistoryState, from: AttachmentReader): Promise<Played[]> {
  const reading = readings.get(history) ?? readAll(history, from);
  readings.set(history, reading);
  return reading.catch((error: unknown) => {
    readings.delete(history);
    throw error;
  });
}

/** Oldest first. */
export async function latestEvening(
  history: HistoryState,
  from: AttachmentReader,
  utcOffset: number,
): Promise<Played[]> {
  const matches: Played[] = [];
  let latest: number | undefined;
  for await (const match of newestFirst(history, from)) {
    if (match.endedAt === undefined) break;
    const evening = eveningNumber(match.endedAt, utcOffset);
    if (evening !== (latest ??= evening)) break;
    matches.push(match);
  }
  return matches.reverse();
}
