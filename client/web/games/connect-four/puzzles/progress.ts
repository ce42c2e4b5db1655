import type { Difficulty } from '../../../../../shared/games/connect-four/puzzles.ts';
import { deviceStorage } from '../../../device/storage.ts';

/** `day` and `length` are the streak, `revealed` is the last day whose move was shown, and the rest count puzzles done. */
type Counter = 'day' | 'length' | 'revealed' | Difficulty;

export function readCounter(name: Counter): number {
  const stored = deviceStorage.read(`puzzles/${name}`);
  return typeof stored === 'number' && Number.isSafeInteger(stored) && stored > 0 ? stored : 0;
}

export const writeCounter = (name: Counter, value: number) => deviceStorage.write(`puzzles/${name}`, value);
