import { t } from '@lingui/core/macro';
import { blue, cream, darkWood, gold, night, pink, plum, red, teal, wood } from '../../../ui/palette.ts';
import { Daylight, Forest, House, Masonry } from './backdrops.tsx';
import { Face } from './face.tsx';
import { At, Lettering, Limb } from './primitives.tsx';
import { Barrel, Chegg } from './things.tsx';

export const Exit = () => (
  <>
    <Daylight />
    <circle cx="270" cy="56" r="26" fill={gold} stroke="none" opacity=".3" />
    <circle cx="270" cy="56" r="17" fill={gold} />
    <House x={212} size={0.42} roof={red} />
    <House x={282} size={0.46} roof={blue} />
    <House x={246} size={0.58} roof={plum} />
    <path d="M8 160h52q80 16 130-2t50-21h14q10 30-60 40T40 178q-26-4-32-18z" fill="#e9cf9d" stroke="none" />
    <path d="M-400 160V20H-8V8h20v12h16V8h20v12h16V8h20v152z" fill="#8b7399" />
    <path d="M-4 40h22M46 50h26M-30 76h24M62 140h14M-24 120h18" opacity=".3" />
    <path d="M8 160V98a26 26 0 0152 0v62z" fill={night} />
    <path d="M60 160V90l34-8v86z" fill={wood} />
    <At x={77} y={108} turn={-6}>
      <rect x="-14" y="-9" width="28" height="13" fill={cream} />
      <Lettering size={7} width={26}>
        {t({ message: 'PUSH', comment: 'A tiny sign on a door' })}
      </Lettering>
    </At>
    <path d="M232 172v-8m40 0v-8m24 18v-8" stroke={teal} />
    <path d="M232 163h0m40-8h0m24 10h0" stroke={cream} stroke-width="6" />
  </>
);

export const Town = () => (
  <>
    <Daylight ground="#dcc39a" />
    <House x={-40} roof={teal} />
    <House x={28} size={1.05} roof={plum} />
    <House x={112} size={0.8} roof={blue} />
    <House x={350} roof={red} />
    <path d="M166 60h128v70H166z" fill={darkWood} />
    <path d="M236 126q0-26 24-26t24 26z" fill={teal} />
    <circle cx="260" cy="92" r="16" fill="#a9714b" />
    <path d="M245 96q15 8 30 0 0 20-15 22-15-2-15-22z" fill={cream} />
    <At x={258} y={91} size={0.85}>
      <Face mood="joyful" />
    </At>
    <path d="M249 80l3-12h16l3 12z" fill={plum} />
    <Limb d="M164 60v96M296 60v96" colour={wood} width={4} />
    {[0, 1, 2, 3, 4, 5].map((stripe) => (
      <path
        key={stripe}
        d={`M${170 + stripe * 20} 38h20L${180 + stripe * 25} 58q-12.5 14-25 0z`}
        fill={stripe % 2 ? cream : red}
      />
    ))}
    <path d="M162 128h136v30H162z" fill={wood} />
    <path d="M156 122h148v8H156z" fill={gold} />
    <At x={202} y={122} size={0.95}>
      <Chegg />
    </At>
    <At x={230} y={148} turn={2}>
      <rect x="-34" y="-11" width="68" height="16" fill={cream} />
      <Lettering size={9} width={64}>
        {t({ message: '50 GOLD', comment: 'A small price tag' })}
      </Lettering>
    </At>
  </>
);

export const Alley = () => (
  <>
    <Masonry wall="#c47a55" floor="#cdb48f" />
    <path d="M-400 30q400 0 440 14 120 26 240 0 40-14 440-14" fill="none" />
    <path d="m108 55 22 2-2 24-22-2zM186 57l11-1 1 16 8 3-1 8-16-3z" fill={cream} />
    <path d="m140 57 30 1 6 9-7 4-2-3v16h-24V68l-2 3-7-5z" fill={teal} />
    <At x={20} y={144}>
      <Barrel />
    </At>
    <path d="M282 146v-36h44v36zM282 110l44 36m0-36-44 36" fill={wood} />
    <path d="m150 166 16-6 8 8-17 6zM280 168l14-4 5 7-15 4z" fill="#fff" />
  </>
);

export const Road = () => (
  <>
    <Forest sky="#c9728a" moon="#ffd98a" />
    <path d="M226 156V110h8v46z" fill={darkWood} />
    <At x={230} y={92} turn={4}>
      <path d="M-29-36h58v70l-8-3-7 4h-43z" fill={cream} />
      <At y={-24}>
        <Lettering size={10} width={54}>
          {t({ message: 'WANTED', comment: 'The head of a poster of a woman bandit' })}
        </Lettering>
      </At>
      <circle cy="8" r="14" fill="#f3b995" />
      <path d="M-14 2h28v8h-28z" fill={night} />
      <path d="M-5 6h0M5 6h0" stroke={cream} stroke-width="4" />
      <path d="M-4 15q5 3 9-2M-16 28h32" fill="none" />
      <path d="M-22-2q22-8 44 0l-11-5-3-10H-8l-3 10z" fill={plum} />
    </At>
    <path d="M14 112c2-16 16-20 26-14-8 2-10 12-22 16z" fill={pink} />
    <path d="M-14 160c-8-16 2-26 10-26-2-20 26-28 32-10 16-4 24 14 16 22 6 6 4 14-2 14z" fill="#3d6b47" />
    <path d="M12 136h0m12 0h0" stroke={cream} stroke-width="8" />
    <path d="M14 136h0m12 0h0" stroke-width="3.5" />
  </>
);

export const Clearing = () => <Forest sky="#3b3a6e" moon={cream} />;
