import { useEffect, useRef } from 'preact/hooks';
import { root } from '../../device/site-root.ts';
import type { Place, PlaceProps } from '../../match/study.ts';
import { publicUrl } from '../../network/public-url.ts';

/** Safari refuses more than 100 changes of address in ten seconds, which a drag along the graph can make. */
const SETTLE_MS = 150;

export const queried = (name: string) => new URLSearchParams(location.search).get(name) ?? undefined;

export function queriedNumber(name: string): number | undefined {
  const digits = queried(name) ?? '';
  return /^\d+$/.test(digits) ? Number(digits) : undefined;
}

type Query = Record<string, string | number | undefined>;

function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

const plyUnlessLast = ({ record, ply }: Place) => (ply < record.length ? ply : undefined);

export const analysisPath = (place: Place) =>
  withQuery('analysis', { pos: place.record || undefined, ply: plyUnlessLast(place) });

export const reviewPath = (game: string, place: Place, facts: Query) =>
  withQuery(`review/${game}/${place.record}`, { ...facts, ply: plyUnlessLast(place), retry: place.retry });

export const puzzlesPath = (level: string | undefined) => withQuery('puzzles', { level });

/** Adds nothing to the history, and lets Back and a reload find the page as it was left. */
export const keepAddress = (path: string) => history.replaceState(history.state, '', root.href + path);

/** Reads the move in view from the address, and keeps it there. */
export function usePlace(
  record: string,
  pathOf: (place: Place) => string,
  sharedPathOf = pathOf,
): Pick<PlaceProps, 'start' | 'onPlace' | 'shareLink'> {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const ply = Math.min(queriedNumber('ply') ?? Infinity, record.length);
  return {
    start: { record, ply, retry: queriedNumber('retry') },
    onPlace(place) {
      clearTimeout(timer.current);
      timer.current = setTimeout(() => keepAddress(pathOf(place)), SETTLE_MS);
    },
    shareLink: (place) => `${publicUrl}/${sharedPathOf(place)}`,
  };
}
