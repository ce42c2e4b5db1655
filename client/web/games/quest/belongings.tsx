import { t } from '@lingui/core/macro';
import { CHEGG_PRICE } from '../../../../shared/games/quest/names.ts';
import type { Situation } from '../../../../shared/games/quest/schemas.ts';
import { Glyph, WeaponGlyph } from './art/glyph.tsx';
import { Coin } from './art/things.tsx';
import { Meter } from './meter.tsx';
import { say } from './say.ts';

export function Belongings({ gold, weapon }: Situation) {
  return (
    <>
      <div class="q-purse">
        <Glyph radius={8}>
          <Coin />
        </Glyph>
        <b>{t`${gold} of ${{ price: CHEGG_PRICE }} gold`}</b>
        <Meter
          label={t({ message: 'Gold', comment: 'The coins in the hero’s purse' })}
          value={gold}
          full={CHEGG_PRICE}
          kind="gold"
        />
      </div>
      <p class="q-weapon">
        <WeaponGlyph weapon={weapon} />
        <span class="unseen">{t`Weapon:`} </span>
        {weapon ? say(`quest.${weapon}.label`) : t`Fists`}
      </p>
    </>
  );
}
