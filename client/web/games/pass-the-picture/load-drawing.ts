import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../../../../shared/protocol/errors.ts';
import { parseDrawing, type Stroke } from '../../../../shared/games/pass-the-picture/strokes.ts';
import type { TableProps } from '../../match/game-screen.ts';

export type Fetch = TableProps<'pass-the-picture'>['attachment'];

const RETRY_MS = 2000;
/** A whole match of thirty. */
const MOST_KEPT = 150;
const kept = new Map<string, Promise<string>>();

const isRefused = (error: unknown, code: Refusal['code']) => error instanceof Refusal && error.code === code;

function request(id: string, fetch: Fetch): Promise<string> {
  const drawing = fetch(id).then(String);
  drawing.catch(() => kept.delete(id));
  kept.set(id, drawing);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  return drawing;
}

/** Empty if the room does not have it, as when the match came from a save file. Rejects if it is out of view. */
export async function requireDrawing(id: string, fetch: Fetch): Promise<string> {
  const earlier = kept.get(id);
  try {
    return await (earlier ?? request(id, fetch));
  } catch (error) {
    if (isRefused(error, 'stale')) return '';
    // An earlier request may have reached the server while the drawing was out of view, as between two looks at it.
    if (earlier && isRefused(error, 'forbidden')) return requireDrawing(id, fetch);
    throw error;
  }
}

/** Empty also if it has gone out of view, which a page is about to hear. */
export function loadDrawing(id: string, fetch: Fetch): Promise<string> {
  return requireDrawing(id, fetch).catch((error: Error) =>
    isRefused(error, 'forbidden') ? '' : Promise.reject(error),
  );
}

/** Nothing until it has arrived. Keeps asking through a lost connection. */
export function useDrawing(id: string | undefined, fetch: Fetch): Stroke[] | undefined {
  const [loaded, setLoaded] = useState<{ id: string; strokes: Stroke[] }>();
  useEffect(() => {
    let isWanted = true;
    function load() {
      if (!id || !isWanted) return;
      loadDrawing(id, fetch).then(
        (drawing) => isWanted && setLoaded({ id, strokes: parseDrawing(drawing) }),
        () => setTimeout(load, RETRY_MS),
      );
    }
    load();
    return () => {
      isWanted = false;
      // A refusal must not stand for the drawing when it comes back into view.
      setLoaded(undefined);
    };
  }, [id]);
  return loaded?.id === id ? loaded?.strokes : undefined;
}
