import type { ComponentChildren } from 'preact';
import { enemies } from '../../../../shared/games/quest-prose.ts';
import type { Deed, Situation } from '../../../../shared/games/quest.ts';
import { Name } from '../../parts/name.tsx';
import type { Mood } from './art/face.tsx';
import { Glyph, Heart } from './art/things.tsx';
import type { Beat } from './beats.ts';
import { Effects, Healing } from './effects.tsx';
import { Meter } from './meter.tsx';
import { Picture } from './picture.tsx';
import './stage.css';

/** Health has no limit, but no path through the story gathers more than this. */
const LONGEST_BAR = 18;
const LOW_HEALTH = 4;

const moods: Partial<Record<Beat, Mood>> = {
  boot: 'dizzy',
  rock: 'dizzy',
  struck: 'dizzy',
  fall: 'dizzy',
  strike: 'roaring',
  miss: 'worried',
  unlock: 'joyful',
  beaten: 'joyful',
};

function Plate({ name, health, children }: { name: string; health: number; children: ComponentChildren }) {
  return (
    <div class="q-plate">
      <Name>{name}</Name>
      <span class="q-hearts" aria-hidden="true">
        <Glyph>
          <Heart />
        </Glyph>
        {health}
      </span>
      {children}
    </div>
  );
}

interface Props {
  hero: string;
  situation: Situation;
  /** The deed being acted out during a `beat`; otherwise the one that led here. */
  deed: Deed | undefined;
  beat: Beat | undefined;
}

export function Stage({ hero, situation, deed, beat }: Props) {
  const { scene, health, weapon, enemy } = situation;
  const isLow = health <= LOW_HEALTH;
  const isNervous = enemy && (isLow || enemy.tell === 'smash');
  return (
    <div
      class="q-stage"
      data-scene={scene}
      data-beat={beat}
      data-choice={beat && deed?.choice}
      data-against={beat && deed?.against}
    >
      <Picture
        key={scene}
        scene={scene}
        weapon={weapon}
        tell={beat === 'beaten' ? 'dazed' : enemy?.tell}
        mood={(beat && moods[beat]) ?? (isNervous ? 'worried' : undefined)}
        shielded={beat === 'block'}
      >
        {beat && deed && <Effects key={beat} beat={beat} deed={deed} />}
        {!beat && deed?.healed && <Healing by={deed.healed} />}
      </Picture>
      <div class="q-plates">
        <Plate name={hero} health={health}>
          <Meter label="Health" value={health} full={Math.max(LONGEST_BAR, health)} kind={isLow ? 'low' : 'health'} />
        </Plate>
        {enemy && (
          <Plate name={enemies[enemy.id].name} health={enemy.health}>
            <Meter label="Enemy health" value={enemy.health} full={enemy.fullHealth} kind="enemy" />
          </Plate>
        )}
      </div>
    </div>
  );
}
