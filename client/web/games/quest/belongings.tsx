import { CHEGG_PRICE } from '../../../../shared/games/quest-names.ts';
import { choiceProse } from '../../../../shared/games/quest-prose.ts';
import type { Situation } from '../../../../shared/games/quest.ts';
import { Coin, Glyph, WeaponGlyph } from './art/things.tsx';
import { Meter } from './meter.tsx';

export function Belongings({ gold, weapon }: Situation) {
  return (
    <>
      <div class="q-purse">
        <Glyph radius={8}>
          <Coin />
        </Glyph>
        <span>
          <b>{gold}</b> of {CHEGG_PRICE} gold
        </span>
        <Meter label="Gold" value={gold} full={CHEGG_PRICE} kind="gold" />
      </div>
      <p class="q-weapon">
        <WeaponGlyph weapon={weapon} />
        <span class="unseen">Weapon: </span>
        {weapon ? choiceProse({ scene: 'armory' }, weapon).label : 'Fists'}
      </p>
    </>
  );
}
