import { useLayoutEffect } from 'preact/hooks';

let screensHiding = 0;

/** Every member is at some table, but in a tournament it may not be on the screen. Then nothing is told of it. */
export const isTableHidden = () => screensHiding > 0;

export function useTableHidden(isHidden = true): void {
  useLayoutEffect(() => {
    if (!isHidden) return undefined;
    screensHiding++;
    return () => void screensHiding--;
  }, [isHidden]);
}
