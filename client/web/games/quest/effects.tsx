import { plural, t } from '@lingui/core/macro';
import type { Deed } from '../../../../shared/games/quest/schemas.ts';
import { cream, darkWood, gold, green, pink, stone } from '../../ui/palette.ts';
import { HERO_X } from './art/scenery.ts';
import { At } from './art/primitives.tsx';
import { Coin, Die } from './art/things.tsx';
import { hurtsHero, type Beat } from './beats.ts';
import { ENEMY_X } from './picture.tsx';

/** The faces that flash by while the die is in the air. */
const TUMBLING = [3, 6, 2, 5, 1, 4];

function Pop({ x, fill, children }: { x: number; fill: string; children: string }) {
  return (
    <At x={x} y={68}>
      <text class="q-pop" fill={fill}>
        {children}
      </text>
    </At>
  );
}

function Impact({ x, size }: { x: number; size: number }) {
  return (
    <At x={x} y={120} size={size}>
      <path
        class="q-impact"
        d="m0-22 6 12 14-7-6 14 12 6-14 4 4 14-12-9-8 12-2-14-15 2 10-11-12-9 15-1z"
        fill={cream}
      />
    </At>
  );
}

function RollingDie({ face, landed }: { face: number; landed: boolean }) {
  return (
    <At x={154} y={100} size={1.2}>
      <g class={landed ? undefined : 'q-die'}>
        <Die face={face} />
        {!landed &&
          TUMBLING.map((passing, place) => (
            <g key={passing} class="q-die-face" style={{ animationDelay: `${place * 130}ms` }}>
              <Die face={passing} />
            </g>
          ))}
      </g>
    </At>
  );
}

/** What flies about during one beat. */
export function Effects({ beat, deed }: { beat: Beat; deed: Deed }) {
  const { roll, dealt = 0, hurt, loot = 0 } = deed;
  return (
    <>
      {roll && beat !== 'fall' && <RollingDie face={roll} landed={beat !== 'roll'} />}
      {beat === 'boot' && (
        <At x={HERO_X + 14} y={100}>
          <path class="q-thrown" d="M-4-14H9V9h-24q0-10 11-10z" fill={darkWood} />
        </At>
      )}
      {beat === 'rock' && (
        <At x={210} y={96}>
          <path class="q-lobbed" d="m-13 8 3-12 12-5 11 7 1 10z" fill={stone} />
        </At>
      )}
      {beat === 'strike' && (
        <>
          <Impact x={ENEMY_X - 16} size={0.7 + dealt / 10} />
          <Pop x={ENEMY_X} fill={gold}>{`−${dealt}`}</Pop>
        </>
      )}
      {beat === 'miss' && (
        <Pop x={ENEMY_X} fill={cream}>
          {t({ message: 'Miss!', comment: 'Pops up when an attack hits nothing' })}
        </Pop>
      )}
      {hurtsHero(beat) && hurt && (
        <>
          <Impact x={HERO_X + (beat === 'block' ? 38 : 12)} size={0.6 + hurt / 10} />
          <Pop x={HERO_X} fill={pink}>{`−${hurt}`}</Pop>
        </>
      )}
      {beat === 'beaten' && (
        <>
          {[0, 1, 2, 3, 4, 5].map((coin) => (
            <At key={coin} x={ENEMY_X - 20 + coin * 5} y={126 + (coin % 3) * 6}>
              <g class="q-loot" style={{ animationDelay: `${coin * 70}ms` }}>
                <Coin />
              </g>
            </At>
          ))}
          <Pop x={160} fill={gold}>
            {plural(loot, { one: '+# gold', other: '+# gold' })}
          </Pop>
        </>
      )}
    </>
  );
}

export function Healing({ by }: { by: number }) {
  return <Pop x={HERO_X + 30} fill={green}>{`+${by}`}</Pop>;
}
