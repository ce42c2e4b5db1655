import { useEffect, useRef } from 'preact/hooks';
import { root } from '../../device/site-root.ts';
import type { Place, PlaceProps } from '../../match/study.ts';
import { publicUrl } from '../../network/public-url.ts';

/** Safari refuses more than 100 changes of address in ten seconds, which a drag along the graph can make. */
const SETTLE_MS = 150;

export const queried = (name: string) => new URLSearchParams(location.search).get(name) ?? undefined;

function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

const plyUnlessLast = ({ record, ply }: Place) => (ply < record.length ? ply : undefined);

export const analysisPath = (place: Place) =>
  withQuery('analysis', { pos: place.record || undefined, ply: plyUnlessLast(place) });

export const reviewPath = (game: string, place: Place, resigned: number | undefined) =>
  withQuery(`review/${game}/${place.record}`, { resigned, ply: plyUnlessLast(place) });

/** Reads the move in view from the address, and keeps it there without adding to the history. */
export function usePlace(
  record: string,
  pathOf: (place: Place) => string,
): Pick<PlaceProps, 'start' | 'onPlace' | 'shareLink'> {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const ply = queried('ply') ?? '';
  return {
    start: { record, ply: /^\d+$/.test(ply) ? Math.min(Number(ply), record.length) : record.length },
    onPlace(place) {
      clearTimeout(timer.current);
      timer.current = setTimeout(() => history.replaceState(history.state, '', root.href + pathOf(place)), SETTLE_MS);
    },
    shareLink: (place) => `${publicUrl}/${pathOf(place)}`,
  };
}
