import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import type { View } from '../../../../shared/games/index.ts';
import type { Deed, Situation } from '../../../../shared/games/quest/schemas.ts';
import { Name } from '../../ui/name.tsx';
import type { Mood } from './art/face.tsx';
import { Glyph } from './art/glyph.tsx';
import { Heart } from './art/things.tsx';
import type { Beat } from './beats.ts';
import { Effects, Healing } from './effects.tsx';
import { Meter } from './meter.tsx';
import { Picture } from './picture.tsx';
import { say } from './say.ts';
import './beats.css';
import './stage.css';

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
  view: View<'quest'>;
  situation: Situation;
  /** The deed being acted out during a `beat`; otherwise the one that led here. */
  deed: Deed | undefined;
  beat: Beat | undefined;
}

export function Stage({ view, situation, deed, beat }: Props) {
  const { scene, health, weapon, enemy } = situation;
  // Health has no limit, so the bar is as long as it would be had the hero never been hurt.
  const unhurt = view.journal.reduce((sum, { hurt = 0 }) => sum + hurt, view.health);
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
        <Plate name={view.hero} health={health}>
          <Meter label={t`Health`} value={health} full={unhurt} kind={isLow ? 'low' : 'health'} />
        </Plate>
        {enemy && (
          <Plate name={say(`quest.${enemy.id}.name`)} health={enemy.health}>
            <Meter label={t`Enemy health`} value={enemy.health} full={enemy.fullHealth} kind="enemy" />
          </Plate>
        )}
      </div>
    </div>
  );
}
