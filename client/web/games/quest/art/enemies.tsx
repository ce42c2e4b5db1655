import type { ComponentChildren } from 'preact';
import type { EnemyId, TellId } from '../../../../../shared/games/quest/names.ts';
import {
  blue,
  cream,
  darkWood,
  gold,
  green,
  ink,
  iron,
  night,
  pink,
  plum,
  red,
  steel,
  wood,
} from '../../../ui/palette.ts';
import { Face, type Mood } from './face.tsx';
import { At, Limb } from './primitives.tsx';
import { Coin, Star } from './things.tsx';

interface Figure {
  Body: (props: { mood: Mood }) => ComponentChildren;
  /** Held at the origin, pointing up. */
  Weapon: () => ComponentChildren;
  sleeve: string;
  hand: string;
  shoulder: { x: number; y: number };
  height: number;
}

const ruddy = '#f3b995';

const grumble: Figure = {
  sleeve: blue,
  hand: ruddy,
  shoulder: { x: -24, y: -46 },
  height: 98,
  Weapon: () => (
    <>
      <path d="M-2-44h4v66h-4z" fill={wood} />
      <path d="m-3-44 3-16 3 16zM-2-42q-8 0-12-6-9 12 0 24 4-6 12-6zM2-40l9 4-9 4z" fill={steel} />
    </>
  ),
  Body: ({ mood }) => (
    <>
      <path d="M-23 0q0-8 8-8v-8h12V0zM1 0q0-8 7-8v-8h12V0z" fill={darkWood} />
      <path d="M-27-14c-10-26 3-46 27-46s37 20 27 46q-27 6-54 0z" fill={blue} />
      <path d="M-30-28q30 7 60 0l-1 8q-29 7-58 0z" fill={darkWood} />
      <path d="M-11-26H1v11h-12z" fill={gold} />
      <path d="M-5-43h0m0 9h0" stroke={gold} stroke-width="4" />
      <Limb d="M20-48q16 9 6 20" colour={blue} width={8} />
      <circle cx="24" cy="-27" r="5" fill={ruddy} />
      <circle cy="-66" r="19" fill={ruddy} />
      <At x={-3} y={-66}>
        <Face mood={mood} />
      </At>
      <path d="M-3-63q-10-3-17 6 10 3 17-2 7 5 17 2-7-9-17-6z" fill={wood} />
      <ellipse cx="-3" cy="-63" rx="4" ry="3" fill={pink} />
      <At y={mood === 'dizzy' ? -66 : -76} turn={mood === 'dizzy' ? -12 : 0}>
        <path d="M-18-3c0-22 36-22 36 0zM-3-19l3-7 3 7z" fill={steel} />
        <path d="M-27 1q4-6 10-6h34q6 0 10 6z" fill={iron} />
      </At>
    </>
  ),
};

const clank: Figure = {
  sleeve: iron,
  hand: steel,
  shoulder: { x: -26, y: -52 },
  height: 104,
  Weapon: () => (
    <>
      <path d="M-2.5-30h5v46h-5z" fill={wood} />
      <rect x="-18" y="-50" width="36" height="23" rx="4" fill={iron} />
      <path d="M-11-50v23M11-50v23" />
    </>
  ),
  Body: ({ mood }) => (
    <>
      <Limb d="M-12-22v14M12-22v14" colour={iron} width={10} />
      <path d="M-28 0q4-10 23-9v9zM-1 0q3-10 20-9v9zM-22-30l-4 13h52l-4-13z" fill={steel} />
      <path d="M-22-29c-12-18-6-35 4-35h36c10 0 16 17 4 35z" fill={steel} />
      <path d="M-3-62q-4 16 0 32" fill="none" stroke={iron} />
      <path d="M-18-36h0m-3-9h0m36 9h0m3-9h0" stroke-width="2.5" />
      <Limb d="M27-54q8 10 5 20" colour={iron} width={8} />
      <path d="M-35-52q0-15 17-12 0 12-17 12zM35-52q0-15-17-12 0 12 17 12z" fill={iron} />
      <path d="m28-30-2-6h13l-2 6c14 10 9 22-4 22s-19-12-5-22z" fill={wood} />
      <At x={32.5} y={-18} size={0.7}>
        <Coin />
      </At>
      <path d="M0-94c0-16 26-16 28 4-8-6-14-6-22 0z" fill={red} />
      <path d="M-17-62v-20c0-18 34-18 34 0v20q-17 5-34 0z" fill={steel} />
      <rect x="-17" y="-83" width="28" height="11" rx="3" fill={night} />
      <path
        d={mood === 'dizzy' ? 'm-12-80 5 5m0-5-5 5M0-80l5 5m0-5-5 5' : 'm-12-79 5 2M5-79l-5 2'}
        stroke={mood === 'roaring' ? red : gold}
        stroke-width={mood === 'dizzy' ? 1.6 : 3}
      />
      <path d="M-11-68v4m6-4v5m6-5v5" />
    </>
  ),
};

const snik: Figure = {
  sleeve: green,
  hand: green,
  shoulder: { x: -12, y: -26 },
  height: 72,
  Weapon: () => (
    <>
      <path d="M-2-24h4V7h-4z" fill={darkWood} />
      <circle cy="-37" r="15" fill="#565064" />
      <path d="M-8-39q1-8 9-6t7 8-8 8-8-10z" fill="#fff" stroke="none" />
      <circle cy="-37" r="3.5" fill={gold} stroke="none" />
    </>
  ),
  Body: ({ mood }) => (
    <>
      <Limb d="M-5-14-8-4M6-14 9-4" colour={green} width={4} />
      <path d="M-20 0q4-8 15-5v5zM0 0q3-8 13-5v5z" fill={green} />
      <path d="M-10-34h20l6 23-7-3-4 4-5-4-5 4-4-4-7 3z" fill={plum} />
      <Limb d="M10-28q8 7 14 3" colour={green} width={4} />
      <path d="m22-18 3-22 5 1q-1 6 5 5 0 5 6 4l-2 14z" fill="#fff" />
      <path d="m27-28 7 1m-8 4 9 1" stroke={blue} stroke-width="1.2" />
      <path d="M-15-54-38-62q4 20 22 20zM15-54l23-8q-4 20-22 20z" fill={green} />
      <path d="m-20-50-9-5M20-50l9-5" stroke={pink} stroke-width="3" />
      <path d="m-6-61-2-9 7 5 3-8 3 8 6-4-3 9z" fill={red} />
      <ellipse cy="-47" rx="20" ry="16" fill={green} />
      <path d="M-8-49h0M4-49h0" stroke={gold} stroke-width="9" />
      <At x={-2} y={-49}>
        <Face mood={mood === 'cross' ? 'brave' : mood} />
      </At>
      <path d="m-10-39 1-5 3 5zM3-39l3-5 1 5z" fill="#fff" stroke-width="1" />
    </>
  ),
};

const filch: Figure = {
  sleeve: cream,
  hand: night,
  shoulder: { x: -12, y: -52 },
  height: 104,
  Weapon: () => (
    <>
      <path d="M-1.8-8 0-62 1.8-8z" fill={steel} stroke-width="1.2" />
      <path d="M-8-3q8-14 16 0z" fill={gold} />
    </>
  ),
  Body: ({ mood }) => (
    <>
      <path d="M-8-62h18c16 8 20 32 38 44q-8 8-17 3-8 8-18 3-10 4-19-4z" fill={red} />
      <Limb d="M-5-30-12-12M5-30l7 18" colour={night} />
      <path d="M-26 0q3-6 9-7l-1-10h13L-8 0zM2 0l6-7-2-10h13L18 0z" fill={darkWood} />
      <path d="M-12-60h24l-3 20 7 14h-32l7-14z" fill={plum} />
      <path d="M-10-42h20v6h-20z" fill={gold} />
      <path d="m-7-60 5 13 6-13z" fill={cream} />
      <Limb d="m12-55 11 9-11 7" colour={cream} width={5} />
      <path d="M8-84c18 2 10 14 20 24-12 6-22-2-22-8z" fill="#c8642c" />
      <circle cy="-73" r="16" fill={ruddy} />
      <path d="M-16-79h32v8q-12 4-18 0-6 4-14 0z" fill={night} />
      <path d="M-8-74h0M4-74h0" stroke={cream} stroke-width="7.5" />
      <At x={-2} y={-73.5} size={0.95}>
        <Face mood={mood === 'cross' ? 'brave' : mood} />
      </At>
      <path d="M6-92c4-16 22-18 32-10-10 0-12 12-28 14z" fill={pink} />
      <path d="m-14-85 3-15q12-4 22 1l3 15z" fill={plum} />
      <path d="M-30-86q30-5 58 2-6 5-14 3-28-4-44-5z" fill={plum} />
    </>
  ),
};

const figures: Record<EnemyId, Figure> = { guard: grumble, 'second-guard': clank, goblin: snik, bandit: filch };
const moods: Record<TellId, Mood> = { jab: 'cross', smash: 'roaring', dazed: 'dizzy' };

export function CirclingStars() {
  return (
    <g class="q-circling">
      {[-16, 0, 16].map((x) => (
        <At key={x} x={x} y={x === 0 ? -5 : 0}>
          <Star />
        </At>
      ))}
    </g>
  );
}

/** Faces left, standing on the origin, in the pose that gives away its next move. */
export function Enemy({ id, tell }: { id: EnemyId; tell: TellId }) {
  const { Body, Weapon, sleeve, hand, shoulder, height } = figures[id];
  return (
    <g data-tell={tell}>
      <ellipse rx="30" ry="4.5" fill={ink} stroke="none" opacity=".25" />
      <g class="q-breathing">
        <At {...shoulder}>
          <g class="q-enemy-arm">
            <At x={-19}>
              <Weapon />
            </At>
            <Limb d="M2 0h-19" colour={sleeve} />
            <circle cx="-19" r="5" fill={hand} />
          </g>
        </At>
        <Body mood={moods[tell]} />
      </g>
      {tell === 'dazed' && (
        <At y={8 - height}>
          <CirclingStars />
        </At>
      )}
      {tell === 'smash' && (
        <At x={-66} y={20 - height}>
          <g class="q-alarm">
            <path d="m0-17 5 7 9-3-2 9 7 5-8 4 1 9-8-3-5 7-4-8-9 2 2-8-7-6 8-3-1-9 8 3z" fill={gold} />
            <path d="M0-7v8m0 6h0" stroke-width="4" />
          </g>
        </At>
      )}
    </g>
  );
}
