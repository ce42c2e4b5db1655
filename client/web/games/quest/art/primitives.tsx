import type { ComponentChildren } from 'preact';
import { ink } from '../../../ui/palette.ts';

interface Placing {
  x?: number;
  y?: number;
  size?: number;
  turn?: number;
  children: ComponentChildren;
}

/** Everything is drawn round its own origin and put in place with this, which leaves `transform` free for CSS. */
export function At({ x = 0, y = 0, size = 1, turn = 0, children }: Placing) {
  return <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${size})`}>{children}</g>;
}

/** A thick line with an outline: an arm, a leg, a handle. */
export function Limb({ d, colour, width = 6 }: { d: string; colour: string; width?: number }) {
  return (
    <g fill="none">
      <path d={d} stroke-width={width + 3.4} />
      <path d={d} stroke={colour} stroke-width={width} />
    </g>
  );
}

/** A bold capital's width, as a share of the font size. */
const LETTER_WIDTH = 0.72;

interface LetteringProps {
  size: number;
  /** The sign's width. A longer translation is lettered smaller. */
  width: number;
  fill?: string;
  children: string;
}

export function Lettering({ size, width, fill = ink, children }: LetteringProps) {
  return (
    <text class="q-lettering" font-size={Math.min(size, width / children.length / LETTER_WIDTH)} fill={fill}>
      {children}
    </text>
  );
}
