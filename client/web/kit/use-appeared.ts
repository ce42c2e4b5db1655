import { useEffect, useState } from 'preact/hooks';
import { isStill } from '../device/motion.ts';
import { useTable } from '../match/table-context.ts';

const GAP_MS = 1200;

/** How many of `count` things have appeared so far. With reduced motion, or unless `oneByOne`, all have. */
export function useAppeared(count: number, oneByOne = false): number {
  const { sound } = useTable();
  const [appeared, setAppeared] = useState(oneByOne && !isStill() ? 0 : Infinity);
  useEffect(() => {
    if (appeared >= count) return undefined;
    const timer = setTimeout(() => {
      sound('drop');
      setAppeared(appeared + 1);
    }, GAP_MS);
    return () => clearTimeout(timer);
  }, [appeared, count]);
  return appeared;
}
