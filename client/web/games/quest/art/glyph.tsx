import type { ComponentChildren } from 'preact';
import type { WeaponId } from '../../../../../shared/games/quest/names.ts';
import { skin } from '../../../ui/palette.ts';
import { At } from './primitives.tsx';
import { weaponArt } from './things.tsx';

/** A drawing as large as the text beside it, reaching `radius` from its origin. */
export function Glyph({ radius = 10, children }: { radius?: number; children: ComponentChildren }) {
  return (
    <svg
      class="art q-glyph"
      viewBox={`${-radius} ${-radius} ${2 * radius} ${2 * radius}`}
      stroke-width={Math.min(2.6, radius / 7)}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

const Fist = () => <path d="M-7-3q0-5 4-4 2-2 4 0 5-1 6 3v6q0 6-7 6t-7-6zM-2.5-6v4M2-6v4M-7 1h7q2 3-2 3" fill={skin} />;

const weaponReach = { zweihander: 34, scimitar: 27, mace: 28 };

export function WeaponGlyph({ weapon }: { weapon: WeaponId | null }) {
  if (!weapon) {
    return (
      <Glyph>
        <Fist />
      </Glyph>
    );
  }
  return (
    <Glyph radius={weaponReach[weapon]}>
      <At turn={45}>
        <At y={weaponReach[weapon] - 7}>{weaponArt[weapon]()}</At>
      </At>
    </Glyph>
  );
}
