import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useSize } from '../ui/use-size.ts';
import { shrinkUntil } from './shrink.ts';
import './frame.css';

/** By layout, since `scrollHeight` also counts whatever is sliding in. */
const overflows = (box: HTMLElement) =>
  [...box.children].some((child) => child instanceof HTMLElement && child.offsetHeight > box.clientHeight + 1);

/** The box of a screen's `Table`. What is too tall scrolls, or on a TV, which nobody scrolls, is set smaller. */
export function Frame({ tv, children }: { tv: boolean; children: ComponentChildren }) {
  const [box] = useSize<HTMLDivElement>();
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    if (tv) shrinkUntil(() => !overflows(element), element);
    setScrolls(overflows(element));
  });
  return (
    <div class="own-screen" ref={box} {...(scrolls && { tabIndex: 0, role: 'group', 'aria-label': t`The game` })}>
      {children}
    </div>
  );
}
