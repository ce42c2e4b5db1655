import type { WeaponId } from '../../../../../shared/games/quest/names.ts';
import { blue, cream, darkWood, gold, ink, pink, red, skin, teal } from '../../../ui/palette.ts';
import { Face, type Mood } from './face.tsx';
import { At, Limb } from './primitives.tsx';
import { Textbook, weaponArt } from './things.tsx';

/** In the souvenir hat. */
export function HeroHead({ mood }: { mood: Mood }) {
  return (
    <>
      <path d="M-15-8q-8 8-3 19l8-2z" fill={darkWood} />
      <circle r="17" fill={skin} />
      <path d="M-7 8h0m21 0h0" stroke={pink} stroke-width="4" opacity=".7" />
      <At x={3} y={2} size={0.9}>
        <Face mood={mood} />
      </At>
      <circle cx="-4" cy="-29" r="5" fill={gold} />
      <path d="M-17-10c-1-22 31-24 33-2z" fill={teal} />
      <path d="M-18-12q17-6 35-2l1 6q-18-4-36 3z" fill={cream} />
    </>
  );
}

interface Props {
  mood: Mood;
  weapon: WeaponId | null;
  shielded?: boolean;
}

/** Faces right, standing on the origin. */
export function Hero({ mood, weapon, shielded }: Props) {
  return (
    <>
      <ellipse rx="22" ry="4" fill={ink} stroke="none" opacity=".25" />
      <g class="q-breathing">
        <path d="m-26-43-2-12 9-2 3 13z" fill="#fff" />
        <rect x="-27" y="-45" width="18" height="27" rx="6" fill={gold} />
        <path d="M-27-33h9" />
        <Limb d="M-5-18-7-5M5-18 7-5" colour={blue} />
        <path d="M-13 0q0-7 6-7t8 7zM3 0q0-7 5-7t10 7z" fill={cream} />
        <At x={8} y={-36}>
          <g class="q-sword-arm">
            <At x={16} y={5} turn={18}>
              {weapon && weaponArt[weapon]()}
            </At>
            <Limb d="M0 0q6 7 14 5" colour={red} />
            <circle cx="16" cy="5" r="4.5" fill={skin} />
          </g>
        </At>
        <path d="M-13-16q-2-28 13-28t13 28z" fill={red} />
        <path d="M-11-27h22" stroke={cream} stroke-width="3" stroke-linecap="butt" />
        <Limb d="M-7-36q-4 9 4 11" colour={red} width={5} />
        <circle cx="-1" cy="-25" r="4" fill={skin} />
        <At y={-57}>
          <HeroHead mood={mood} />
        </At>
        {shielded && (
          <At x={24} y={-42} turn={-8} size={1.15}>
            <Textbook />
          </At>
        )}
      </g>
    </>
  );
}
