import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useSize } from '../ui/use-size.ts';
import './fit.css';

const STEP = 0.05;

interface Props {
  /** The bounds of the text's size, in ems. */
  least?: number;
  most?: number;
  children: ComponentChildren;
}

/**
 * Fills the box that it is given with text as large as fits, which matters on a TV, since nobody can scroll that. As
 * its content changes the text may shrink, but does not grow back.
 */
export function Fit({ least = 0.5, most = 1, children }: Props): VNode {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const fitted = useMemo(() => ({ size: most }), [width, height, most]);
  useLayoutEffect(() => {
    const content = box.current?.firstElementChild;
    if (!box.current || !(content instanceof HTMLElement)) return;
    for (; ; fitted.size = Math.max(least, fitted.size - STEP)) {
      content.style.fontSize = `${fitted.size}em`;
      if (fitted.size === least || content.offsetHeight <= box.current.clientHeight) return;
    }
  });
  return (
    <div class="kit-fit" ref={box}>
      <div>{children}</div>
    </div>
  );
}
