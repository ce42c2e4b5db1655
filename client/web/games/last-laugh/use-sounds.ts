import { useEffect, useRef } from 'preact/hooks';
import { placeOf, type Props } from './props.ts';

/** As long as a result's votes take to land. */
const LANDING_MS = 1600;

/** Every device makes the same sounds, so that nobody can hear who wrote what. Only a TV marks each hand-in and vote. */
export function useSounds({ view, tv, sound }: Props): void {
  const { phase, closing } = view;
  useEffect(() => {
    if (closing) return sound('hurry');
    if (phase === 'writing') return sound('turn');
    if (phase !== 'result') return undefined;
    sound('roll');
    const timer = setTimeout(() => sound('gain'), LANDING_MS);
    return () => clearTimeout(timer);
  }, [phase, closing, placeOf(view)]);

  const count = view.finished?.length ?? view.votes ?? 0;
  const counted = useRef(count);
  useEffect(() => {
    if (tv && count > counted.current) sound('tap');
    counted.current = count;
  }, [count]);
}
