import { t } from '@lingui/core/macro';
import { blue, cream, darkWood, gold, green, iron, night, plum, red, stone, teal } from '../../../ui/palette.ts';
import { Bedroom, Masonry, Torch } from './backdrops.tsx';
import { CirclingStars } from './enemies.tsx';
import { HeroHead } from './hero.tsx';
import { At, Lettering, Limb } from './primitives.tsx';
import { Chegg, Homework, Sparkle, Star } from './things.tsx';

const confetti = [red, gold, teal, blue, plum, green];

export const Victory = () => (
  <>
    <Bedroom sky="#b5e0ea" />
    <At x={226} y={96}>
      <path
        class="q-rays"
        d="M0 0-14-90h28L-14 90h28zM0 0-90-14v28L90-14v28zM0 0-73-54l19-19L54 73l19-19zM0 0 54-73l19 19L-73 54l19 19z"
        fill="#fff"
        stroke="none"
        opacity=".4"
      />
    </At>
    <At x={226} y={162} size={1.3}>
      <Homework sheets={5} />
    </At>
    <At x={226} y={116} size={1.3}>
      <g class="q-cheering">
        <Chegg />
      </g>
    </At>
    <At x={284} y={142} turn={10}>
      <path d="M-16-22h32v42h-32z" fill="#fff" />
      <At y={6}>
        <Lettering size={17} width={30} fill={red}>
          {t({ message: 'A+', comment: 'The best mark at school, in three characters at most' })}
        </Lettering>
      </At>
    </At>
    {Array.from({ length: 14 }, (_, piece) => (
      <At key={piece} x={10 + piece * 23} y={((piece * 47) % 90) - 20} turn={piece * 9 - 50} size={0.8}>
        <g class="q-confetti" style={{ animationDelay: `${piece * -0.37}s` }}>
          <Star fill={confetti[piece % confetti.length]} />
        </g>
      </At>
    ))}
  </>
);

export const Defeat = () => (
  <>
    <Masonry wall="#40344f" floor="#6a5d78" />
    <Torch x={36} />
    <ellipse cx="130" cy="158" rx="76" ry="14" fill={cream} stroke="none" opacity=".2" />
    <At x={250} y={152} size={1.3} turn={-3}>
      <Homework sheets={30} />
    </At>
    <Limb d="M146 150l26 2M144 146l24-10" colour={blue} width={7} />
    <path d="M172 158q-3-20 4-20t6 20zM169 142q-9-16-3-18t13 14z" fill={cream} />
    <rect x="106" y="132" width="44" height="27" rx="11" fill={red} />
    <At x={96} y={138} turn={-55} size={1.15}>
      <HeroHead mood="dizzy" />
    </At>
    <At x={98} y={100} size={1.3}>
      <CirclingStars />
    </At>
    <path d="m190 170 18-6 8 8-19 6zM30 160l16-4 5 8-17 4z" fill="#fff" />
  </>
);

export const Retreat = () => (
  <>
    <Bedroom sky={night} />
    <path d="M116 124q0-24 20-24t20 24z" fill={red} />
    <At x={136} y={88}>
      <HeroHead mood="worried" />
    </At>
    <Limb d="m160 118 9-20" colour={gold} width={2.5} />
    <path d="M102 128h8v36h-8zM274 128h8v36h-8z" fill={darkWood} />
    <path d="M94 120h196v10H94z" fill={darkWood} />
    <At x={210} y={120}>
      <Homework sheets={11} />
    </At>
    <At x={256} y={120}>
      <Homework sheets={34} />
    </At>
    <path d="m42 164 3-22h22l3 22z" fill={iron} />
    <circle cx="56" cy="139" r="6" fill={stone} />
    <At x={34} y={88} size={0.6}>
      <Sparkle />
    </At>
  </>
);
