import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useSize } from '../ui/use-size.ts';
import './frame.css';

const SMALLEST_PERCENT = 50;

/** By layout, since `scrollHeight` also counts whatever is sliding in. */
const overflows = (box: HTMLElement) =>
  [...box.children].some((child) => child instanceof HTMLElement && child.offsetHeight > box.clientHeight + 1);

function shrinkToFit(box: HTMLElement) {
  for (let percent = 100; percent >= SMALLEST_PERCENT; percent -= 5) {
    box.style.fontSize = `${percent}%`;
    if (!overflows(box)) return;
  }
}

/** The box of a screen's `Table`. What is too tall scrolls, or on a TV, which nobody scrolls, is set smaller. */
export function Frame({ tv, children }: { tv: boolean; children: ComponentChildren }) {
  const [box] = useSize<HTMLDivElement>();
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => {
    if (!box.current) return;
    if (tv) shrinkToFit(box.current);
    setScrolls(overflows(box.current));
  });
  return (
    <div class="own-screen" ref={box} {...(scrolls && { tabIndex: 0, role: 'group', 'aria-label': t`The game` })}>
      {children}
    </div>
  );
}
