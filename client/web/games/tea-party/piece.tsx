import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ItemArt } from './item-art.tsx';
import './piece.css';

export type Motion = 'arriving' | 'leaving' | 'wiggling' | 'still';

interface Props {
  item: number;
  motion: Motion;
  /** Where pieces fly from and to, so that a child can follow who got what. */
  hub: RefObject<HTMLElement | null>;
}

export function Piece({ item, motion, hub }: Props) {
  const piece = useRef<HTMLSpanElement>(null);

  useLayoutEffect(() => {
    if (motion !== 'arriving' && motion !== 'leaving') return;
    const spot = piece.current?.parentElement?.getBoundingClientRect();
    const far = hub.current?.getBoundingClientRect();
    if (!spot || !far) return;
    const across = far.x + far.width / 2 - spot.x - spot.width / 2;
    const down = far.y + far.height / 2 - spot.y - spot.height / 2;
    piece.current?.style.setProperty('--on-hub', `translate(${across}px, ${down}px) scale(${far.width / spot.width})`);
  }, [motion]);

  return (
    <span ref={piece} class={`tp-piece ${motion}`}>
      <ItemArt item={item} />
    </span>
  );
}
