import { i18n } from '@lingui/core';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { isEnemy, type SceneId, type TellId, type WeaponId } from '../../../../shared/games/quest/names.ts';
import { Enemy } from './art/enemies.tsx';
import type { Mood } from './art/face.tsx';
import { Hero } from './art/hero.tsx';
import { scenery } from './art/scenery.ts';
import { At } from './art/primitives.tsx';
import './picture.css';

const FEET = 162;
export const ENEMY_X = 232;

interface Props {
  scene: SceneId;
  weapon: WeaponId | null;
  tell?: TellId;
  mood?: Mood;
  shielded?: boolean;
  /** Drawn over the rest. */
  children?: ComponentChildren;
}

/** A scene's illustration, with the hero and any enemy in it. */
export function Picture({ scene, weapon, tell = 'jab', mood, shielded, children }: Props) {
  const { Behind, InFront, hero, alt } = scenery[scene];
  // Hundreds of shapes, which would otherwise be compared again at every beat.
  const backdrop = useMemo(() => <Behind />, [Behind]);
  return (
    <svg class="art q-picture" viewBox="0 10 320 170" stroke-width="1.8" role="img" aria-label={i18n._(alt)}>
      {backdrop}
      {isEnemy(scene) && (
        <At x={ENEMY_X} y={FEET}>
          <g class="q-enemy">
            <Enemy id={scene} tell={tell} />
          </g>
        </At>
      )}
      {hero && (
        <At x={hero.x} y={FEET}>
          <g class="q-hero">
            <Hero mood={mood ?? hero.mood} weapon={weapon} shielded={shielded} />
          </g>
        </At>
      )}
      {InFront && <InFront />}
      {children}
    </svg>
  );
}
