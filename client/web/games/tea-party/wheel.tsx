import type { ComponentChildren, Ref } from 'preact';
import { LOSE_A_PIECE } from '../../../../shared/games/tea-party/items.ts';
import { ItemArt } from './item-art.tsx';
import { items } from './items.ts';
import { SLOT_DEGREES } from './spin.ts';
import './wheel.css';

const tints = ['#fff6e3', '#fbdc98', '#c5e5d8', '#fbd3cd', '#cfdff3', '#fff6e3', '#c5e5d8', '#5d3a66'];

/** Slot 0 is at the top, and the others follow clockwise. Made once, so that no render touches it. */
const face = (
  <svg class="art" viewBox="-100 -100 200 200" stroke-width="1.5">
    <circle r="99" fill="var(--art-wood)" />
    {[...items, LOSE_A_PIECE].map((slot) => (
      <g key={slot} data-slot={slot} transform={`rotate(${slot * SLOT_DEGREES})`}>
        <path d="M0 0-34.06-82.23A89 89 0 0 1 34.06-82.23z" fill={tints[slot]} />
        <ItemArt item={slot} at={[0, -63, 40]} />
        <circle cy="-93.5" r="1.6" fill="var(--art-cream)" stroke="none" />
        <circle cx="-35.6" cy="-85.9" r="3.6" fill="var(--art-gold)" />
      </g>
    ))}
  </svg>
);

interface Props {
  angle: number;
  wheel: Ref<HTMLDivElement>;
  pointer: Ref<HTMLDivElement>;
  /** What sits on the hub. */
  children: ComponentChildren;
}

export function Wheel({ angle, wheel, pointer, children }: Props) {
  return (
    <div class="tp-wheel" aria-hidden="true">
      <div class="tp-round">
        <div class="tp-face" ref={wheel} style={{ transform: `rotate(${angle}deg)` }}>
          {face}
        </div>
      </div>
      <div class="tp-pointer" ref={pointer}>
        <svg class="art" viewBox="0 0 24 32" stroke-width="1.8">
          <path d="M12 30 2 8q-2-6 5-6h10q7 0 5 6z" fill="var(--art-red)" />
          <circle cx="12" cy="9" r="3" fill="var(--art-gold)" />
        </svg>
      </div>
      {children}
    </div>
  );
}
