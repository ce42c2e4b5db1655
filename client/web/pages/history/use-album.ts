import { useSignal } from '@preact/signals';
import type { GameId } from '../../../../shared/games/catalogue.ts';
import type { Entry, OpenedEntry } from '../../../../shared/protocol/history.ts';
import { screenOf, webGame } from '../../games/index.ts';
import { catalogue } from '../../language/games.ts';
import type { AlbumPart, Artwork } from '../../match/game-screen.ts';
import { api } from '../../network/server.ts';
import { useRoom } from '../../room/room-context.ts';
import { useEntries } from './use-entries.ts';

/** A drawing with the match that it is from. `slide` is its place among that match's. */
export interface Exhibit extends Artwork {
  entry: OpenedEntry;
  slide: number;
  part: AlbumPart<GameId>;
}

/** None until the game's code has loaded. */
export function exhibitsOf(entry: OpenedEntry): Exhibit[] {
  const part = catalogue.has(entry.game) ? screenOf(entry.game)?.album : undefined;
  if (!part || entry.view === undefined) return [];
  return part.artworksIn(entry.view).map((artwork, slide) => ({ ...artwork, entry, slide, part }));
}

const isLoading = ({ game }: Entry) => !screenOf(game) && !webGame(game).code.failed;

/** The room's drawings, newest match first. `readMore` opens one more match. */
export function useAlbum() {
  const { membership } = useRoom();
  const listing = useEntries({ with: 'attachments' });
  const opened = useSignal<OpenedEntry[]>([]);
  const next = () =>
    listing.read.value.entries.filter(({ mayOpen, game }) => mayOpen && catalogue.has(game))[opened.value.length];

  return {
    exhibits: opened.value.flatMap(exhibitsOf),
    more: listing.read.value.more || !!next(),
    isLoading: opened.value.some(isLoading),
    hasPrivate: listing.read.value.entries.some(({ mayOpen }) => !mayOpen),
    /** Differs after each `readMore`. */
    progress: listing.read.value.entries.length + opened.value.length,
    async readMore() {
      const entry = next();
      if (entry) opened.value = [...opened.peek(), await api.entry(membership, entry.id)];
      else await listing.readMore();
    },
  };
}

export type Album = ReturnType<typeof useAlbum>;
