import type { ComponentChildren } from 'preact';
import type { WeaponId } from '../../../../../shared/games/quest/names.ts';
import { blue, cream, darkWood, gold, iron, pink, red, steel, teal, wood } from '../../../ui/palette.ts';
import { Limb } from './primitives.tsx';

/** Each is held at the origin and points up. */
export const weaponArt: Record<WeaponId, () => ComponentChildren> = {
  zweihander: () => (
    <>
      <path d="M-5.5-10v-50l5.5-10 5.5 10v50z" fill={steel} />
      <path d="M0-13v-44" stroke={iron} />
      <path d="M-2.5-8h5v19h-5z" fill={darkWood} />
      <rect x="-13" y="-12" width="26" height="5" rx="2.5" fill={gold} />
      <circle cy="12" r="3.5" fill={red} />
    </>
  ),
  scimitar: () => (
    <>
      <path d="M-3-8c3-14 2-22-3-30l2-4-5-12C10-46 13-26 4-8z" fill={steel} />
      <path d="M-2.5-6h5v15h-5z" fill={teal} />
      <Limb d="M-8-5q2-3 8-2t9-3" colour={gold} width={2.4} />
      <circle cy="10" r="3" fill={gold} />
    </>
  ),
  mace: () => (
    <>
      <path d="M-2.5-26h5v37h-5z" fill={wood} />
      <path d="m0-52 4 8 8-3-2 8 7 4-7 4 2 8-8-3h-8l-8 3 2-8-7-4 7-4-2-8 8 3z" fill={steel} />
      <circle cy="-35" r="10.5" fill={iron} />
      <circle cy="-35" r="3" fill={steel} />
    </>
  ),
};

export const Coin = () => (
  <>
    <circle r="7" fill={gold} />
    <path d="M0-3v6" stroke={wood} />
  </>
);

export const Star = ({ fill = gold }: { fill?: string }) => (
  <path d="m0-6 2 4 4 .5-3 3 .8 4.5L0 3.8-3.8 6-3 1.5l-3-3 4-.5z" fill={fill} stroke-width="1.2" />
);

export const Sparkle = () => <path d="M0-6q1 5 6 6Q1 1 0 6q-1-5-6-6 5-1 6-6z" fill={cream} stroke="none" />;

export const Heart = () => <path d="M0 8C-15-2-6-13 0-5c6-8 15 3 0 13z" fill={red} />;

/** The hero's shield. */
export const Textbook = () => (
  <>
    <rect x="-11" y="-15" width="24" height="31" rx="2" fill={cream} />
    <rect x="-13" y="-17" width="24" height="31" rx="2" fill={blue} />
    <path d="M-8-17v31" />
    <path d="M-2-7h7M1.5-10.5v7M-2 4h7M-2 8h7" stroke={cream} />
  </>
);

/** Stands on the origin. */
export const Chegg = () => (
  <>
    <path d="M0-40c-10 0-16 16-16 25a16 15 0 0032 0c0-9-6-25-16-25z" fill={gold} />
    <path d="M-9-39v6q9 4 18 0v-6M-18-41l18-7 18 7-18 6z" fill={blue} />
    <path d="M-5-21v1m10-1v1" stroke-width="3.2" />
    <path d="M-5-13q5 5 10 0M17-40v9" fill="none" />
    <path d="M-10-15h0m20 0h0" stroke={pink} stroke-width="4" />
  </>
);

export function Barrel() {
  return (
    <>
      <path d="M-18 0q-9-23 0-46h36q9 23 0 46z" fill={wood} />
      <path d="M-7 0q-4-23 0-46M7 0q4-23 0-46" fill="none" stroke={darkWood} />
      <path d="M-22-14h44l-1 5h-42zM-21-37h42l1 5h-44z" fill={iron} />
    </>
  );
}

export function Homework({ sheets }: { sheets: number }) {
  return (
    <>
      {Array.from({ length: sheets }, (_, sheet) => (
        <rect
          key={sheet}
          x={-18 + 4 * Math.sin(sheet * 1.3)}
          y={-7 * (sheet + 1)}
          width="36"
          height="7"
          rx="1"
          fill={[cream, '#fff', cream, pink, '#fff', teal][sheet % 6]}
        />
      ))}
    </>
  );
}

const pips = ['M0 0h0', 'M-9-9h0M9 9h0', 'M-9 9h0M9-9h0', 'M-9 0h0M9 0h0'];
const pipsByFace = [[0], [1], [0, 1], [1, 2], [0, 1, 2], [1, 2, 3]];

export function Die({ face }: { face: number }) {
  return (
    <>
      <rect x="-18" y="-18" width="36" height="36" rx="8" fill={cream} />
      <path d={pipsByFace[face - 1]?.map((pip) => pips[pip]).join('')} stroke-width="7" />
    </>
  );
}
