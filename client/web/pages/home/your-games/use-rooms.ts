import { useEffect, useState } from 'preact/hooks';
import { onWake } from '../../../device/wake.ts';
import { refreshRooms, type KnownRooms } from '../../../network/summaries.ts';

const REFRESH_MS = 6000;

/** Kept between visits to the home page, so that it comes back as it was left. */
let known: KnownRooms = { now: 0, summaries: {} };

/** This device's rooms, kept current while the page is in view. A new count of `syncs` asks at once. */
export function useRooms(syncs: number): KnownRooms & { isStale: boolean } {
  const [state, setState] = useState({ ...known, isStale: false });
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isAsking = false;
    let isOver = false;

    async function refresh() {
      if (isAsking || document.hidden) return;
      clearTimeout(timer);
      isAsking = true;
      const fresh = await refreshRooms(known.summaries).catch(() => undefined);
      isAsking = false;
      if (isOver) return;
      known = fresh ?? known;
      setState({ ...known, isStale: !fresh });
      timer = setTimeout(wake, REFRESH_MS);
    }

    const wake = () => void refresh();
    wake();
    const stopWaking = onWake(wake);
    return () => {
      isOver = true;
      clearTimeout(timer);
      stopWaking();
    };
  }, [syncs]);
  return state;
}
