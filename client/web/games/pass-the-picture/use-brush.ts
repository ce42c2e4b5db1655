import { useState } from 'preact/hooks';
import { tabStorage } from '../../device/storage.ts';
import type { Brush } from './pad.tsx';

const STORAGE_KEY = 'pass-the-picture-brush';

function readBrush(page: string): Brush {
  const kept = tabStorage.read(STORAGE_KEY);
  return Array.isArray(kept) && kept[0] === page
    ? { ink: Number(kept[1]), width: Number(kept[2]) }
    : { ink: 1, width: 0 };
}

/** The crayon in hand, which lasts through a reload. Each page starts with thin black, so never with the eraser. */
export function useBrush(page: string): [Brush, (brush: Brush) => void] {
  const [brush, setBrush] = useState(() => readBrush(page));
  function choose(chosen: Brush) {
    setBrush(chosen);
    tabStorage.write(STORAGE_KEY, [page, chosen.ink, chosen.width]);
  }
  return [brush, choose];
}
