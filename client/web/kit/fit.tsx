import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useSize } from '../ui/use-size.ts';
import { LEAST_SIZE, shrinkUntil } from './shrink.ts';
import './fit.css';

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
export function Fit({ least = LEAST_SIZE, most = 1, children }: Props): VNode {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const fitted = useMemo(() => ({ size: most }), [width, height, most]);
  useLayoutEffect(() => {
    const [outer, content] = [box.current, box.current?.firstElementChild];
    if (!outer || !(content instanceof HTMLElement)) return;
    fitted.size = shrinkUntil(() => content.offsetHeight <= outer.clientHeight, content, fitted.size, least);
  });
  return (
    <div class="kit-fit" ref={box}>
      <div>{children}</div>
    </div>
  );
}
