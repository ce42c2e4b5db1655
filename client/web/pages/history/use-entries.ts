import { useSignal } from '@preact/signals';
import type { Entry, HistoryPage, HistoryQuery } from '../../../../shared/protocol/history.ts';
import { api } from '../../network/server.ts';
import { useRoom } from '../../room/room-context.ts';

/** The history as far back as it has been read, newest first. */
export function useEntries(query: Omit<HistoryQuery, 'before'> = {}) {
  const { membership } = useRoom();
  const read = useSignal<HistoryPage>({ entries: [], more: true });
  return {
    read,
    async readMore() {
      const newer = read.peek().entries;
      const { entries, more } = await api.history(membership, { ...query, before: newer.at(-1)?.id });
      read.value = { entries: [...newer, ...entries], more };
    },
  };
}

export type Entries = ReturnType<typeof useEntries>;

/** A tournament's games are opened from it. One that is still being played has no entry yet, so its games are listed. */
export function withoutTournamentGames(entries: Entry[]): Entry[] {
  const tournaments = new Set(entries.flatMap(({ kind, number }) => (kind === 'tournament' ? [number] : [])));
  return entries.filter(({ partOf }) => partOf === undefined || !tournaments.has(partOf));
}
