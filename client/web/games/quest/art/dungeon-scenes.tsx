import { t } from '@lingui/core/macro';
import { weaponIds } from '../../../../../shared/games/quest/names.ts';
import {
  blue,
  cream,
  darkWood,
  gold,
  iron,
  night,
  pink,
  red,
  steel,
  stone,
  teal,
  water,
  wood,
} from '../../../ui/palette.ts';
import { Arch, Banner, Masonry, Torch } from './backdrops.tsx';
import { Enemy } from './enemies.tsx';
import { At, Lettering, Limb } from './primitives.tsx';
import { Barrel, Coin, Homework, Sparkle, weaponArt } from './things.tsx';

const Bars = ({ x }: { x: number }) => (
  <At x={x} y={136}>
    <Limb d="M-18-2v-76M-6-2v-83M6-2v-83M18-2v-76M-25-22h50M-25-60h50" colour={iron} width={2.5} />
  </At>
);

export const Cell = () => (
  <>
    <Masonry wall="#56486f" floor="#857794" />
    <path d="M134 86h36l-22 84H52z" fill={cream} stroke="none" opacity=".13" />
    <path d="M134 86V66a18 18 0 0136 0v20z" fill={blue} />
    <path d="M158 56a9 9 0 100 16 11 11 0 010-16z" fill={cream} stroke="none" />
    <path d="M146 50v36m12-36v36M130 87h44" stroke-width="3" />
    <path d="M20 72v14m5-14v14m5-14v14m5-14v14m-19-3 23-8M46 72v14m5-14v14" stroke={cream} stroke-width="1.4" />
    <path d="m-6 152 8-14 6 4 6-10 8 7 8-8 6 8 10-4 2 8 12 9z" fill={gold} />
    <At x={160} y={152} size={0.8}>
      <Homework sheets={7} />
    </At>
    <Arch x={252} />
    <path d="M232 72h16q0 9-8 9t-8-9zM256 72h16q0 9-8 9t-8-9z" fill={gold} />
    <path d="M238 74v2m24-2v2" stroke-width="4" />
    <At x={252} y={136}>
      <Limb d="M-18-2v-44M-6-2v-44M6-2v-44M18-2v-44M-25-22h50M-25-47h50" colour={iron} width={2.5} />
    </At>
    <path d="M292 164q14 4 16-6" fill="none" stroke={pink} />
    <path d="M270 166q8-16 20-10 5 4 3 10z" fill={stone} />
    <circle cx="281" cy="155" r="4" fill={pink} />
    <path d="M277 162h0" stroke-width="2.5" />
  </>
);

export const Lock = () => (
  <>
    <Masonry wall="#56486f" floor="#857794" />
    <Torch x={34} />
    <path d="M176 136V74a62 56 0 01124 0v62z" fill={stone} />
    <path d="M186 136V74a52 46 0 01104 0v62z" fill={wood} />
    <path d="M207 38v98M228 29v107M249 29v107M270 38v98" stroke={darkWood} />
    <path d="M187 62h102v9H187zM186 116h104v9H186z" fill={iron} />
    <At x={222} y={84}>
      <g class="q-shackle">
        <Limb d="M-13 6V-8a13 13 0 0126 0V-1" colour={steel} />
      </g>
      <rect x="-24" y="-2" width="48" height="40" rx="10" fill={gold} />
      <path d="M-3 18a6 6 0 116 0l2 11H-5z" fill={night} />
    </At>
    <path class="q-rock" d="m138 166 3-12 12-5 11 7 1 10z" fill={stone} />
  </>
);

export const Fork = () => (
  <>
    <Masonry />
    <Arch x={66} fill="#27606a" />
    <path d="M52 136q-16 10 4 14t-8 12q36 2 32-10t2-16z" fill={water} stroke="none" />
    <path d="M60 78c8 10 4 14 0 14s-8-4 0-14zM76 98c7 9 4 12 0 12s-7-3 0-12z" fill={water} />
    <Arch x={254} fill="#5e2f35" />
    <At x={264} y={124} turn={-24} size={0.8}>
      {weaponArt.scimitar()}
    </At>
    <At x={240} y={92}>
      <Sparkle />
    </At>
    <Torch x={160} y={50} />
  </>
);

export const Armory = () => (
  <>
    <Masonry wall="#7c4f58" floor="#a98a86" />
    <Torch x={28} />
    <rect x="146" y="44" width="150" height="98" rx="5" fill={darkWood} />
    <path d="M146 84h150v8H146zM142 136h158v9H142z" fill={wood} />
    {weaponIds.map((weapon, place) => (
      <At key={weapon} x={174 + 47 * place} y={120}>
        <g class={`q-racked-${weapon}`}>{weaponArt[weapon]()}</g>
      </At>
    ))}
    <At x={222} y={156} turn={-3}>
      <rect x="-48" y="-9" width="96" height="17" rx="2" fill={cream} />
      <At y={2.5}>
        <Lettering size={8} width={92}>
          {t({ message: 'TAKE ONLY ONE', comment: 'A small sign on a rack of weapons' })}
        </Lettering>
      </At>
    </At>
  </>
);

export const Fountain = () => (
  <>
    <Masonry wall="#3f6878" floor="#7f9fa5" />
    <circle cx="222" cy="100" r="74" fill={water} stroke="none" opacity=".14" />
    <Torch x={36} />
    <ellipse cx="222" cy="130" rx="66" ry="12" fill={water} />
    <path d="M232 130l4-20h20l4 20z" fill={stone} />
    <path d="M252 106q14-2 22-14 4 16-8 24z" fill={stone} />
    <path d="M220 66c22-14 50 14 40 46-26 6-48-14-48-34l9-2z" fill={stone} />
    <path d="M246 66q14-2 18 18l-7-1zM236 92q0 12 10 12 2-8-10-12z" fill={iron} />
    <circle cx="231" cy="73" r="4.5" fill={cream} />
    <path d="M230 73h0" stroke-width="3" />
    <Limb d="M217 73q-30-22-34 55" colour={water} width={4} />
    <path class="q-flowing" d="M217 73q-30-22-34 55" fill="none" stroke="#fff" stroke-dasharray="4 12" />
    <path d="M156 130q66 18 132 0l-7 24q-59 14-118 0z" fill={stone} />
    <path d="M190 138v21m32-19v21m32-23v21" opacity=".4" />
    {[166, 200, 284].map((x, place) => (
      <At key={x} x={x} y={100 - place * 22}>
        <Sparkle />
      </At>
    ))}
  </>
);

export const Corridor = () => (
  <>
    <Masonry />
    <Arch x={160} />
    <Bars x={160} />
    <Torch x={30} />
    <Torch x={296} />
  </>
);

export const Potion = () => (
  <>
    <Masonry />
    <Torch x={30} />
    <circle cx="214" cy="92" r="52" fill={pink} stroke="none" opacity=".2" />
    <path d="m176 128 6-30h68l6 30z" fill="#226b62" />
    <path d="M207 62h14v16c26 10 22 50-7 50s-33-40-7-50z" fill="#fdeef0" />
    <path d="M191 98q12-6 23 0t23 0c3 16-6 30-23 30s-26-14-23-30z" fill={red} />
    <path d="M206 52h16l-2 12h-12z" fill={wood} />
    <path d="M206 106h0m14 6h0m-4-22h0" stroke={pink} stroke-width="5" />
    <rect x="172" y="124" width="88" height="34" rx="5" fill={teal} />
    <At x={216} y={144} turn={-3}>
      <rect x="-37" y="-10" width="74" height="15" fill={cream} />
      <Lettering size={7.5} width={70}>
        {t({ message: 'DO NOT DRINK', comment: 'A small label on a lunch box' })}
      </Lettering>
    </At>
    {[272, 288, 280].map((x, place) => (
      <At key={x} x={x} y={place === 2 ? 146 : 158}>
        <Coin />
      </At>
    ))}
    <At x={256} y={72}>
      <Sparkle />
    </At>
  </>
);

export const Cellar = () => (
  <>
    <Masonry wall="#485a80" floor="#8890ab" />
    <Banner x={28} fill={red} />
    <Banner x={296} fill={red} />
    <Torch x={160} />
    <At x={-14} y={146}>
      <Barrel />
    </At>
    <At x={334} y={146}>
      <Barrel />
    </At>
  </>
);

export const Patrol = () => (
  <>
    <Cellar />
    <At x={236} y={156}>
      <g class="q-marching">
        <g transform="scale(-1 1)">
          <Enemy id="second-guard" tell="jab" />
        </g>
      </g>
    </At>
  </>
);

export const HidingPlace = () => (
  <At x={90} y={170} size={1.25}>
    <Barrel />
  </At>
);
