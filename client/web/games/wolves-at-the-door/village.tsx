import type { ComponentChildren } from 'preact';
import './village.css';

/** Across, down and the roof's colour, in the order in which their lights go out. */
const HOUSES = [
  [330, 138, 'red'],
  [520, 142, 'teal'],
  [265, 146, 'blue'],
  [458, 136, 'plum'],
  [582, 148, 'red'],
  [395, 146, 'wood'],
] as const;
const TREES = [12, 48, 84, 122, 160, 198, 640, 678, 716, 752, 788];
/** Where a wolf looks out from the trees. */
const LAIRS = [198, 640, 160, 678];
const STARS = 'M60 70h0m90-30h0m70 45h0m70-30h0m80 25h0m70-40h0m60 42h0m150-30h0m70 30h0m50-45h0';

interface Props {
  isNight: boolean;
  /** The share of the village that has gone to sleep, from 0 to 1. */
  asleep: number;
  wolves: number;
  children: ComponentChildren;
}

/** The village under its sky. At night its lights go out one by one, and the wolves that are left look on. */
export function Village({ isNight, asleep, wolves, children }: Props) {
  return (
    <header class={`wd-village ${isNight ? 'wd-dark' : ''}`}>
      <svg class="art" viewBox="0 0 800 200" preserveAspectRatio="xMidYMax slice" aria-hidden="true" stroke-width="2">
        <path d="M0 0h800v200H0z" fill="#bfe0ee" stroke="none" />
        <g class="wd-by-night" stroke="none">
          <path d="M0 0h800v200H0z" fill="#3b2f5e" />
          <path d={STARS} stroke="var(--art-cream)" stroke-width="3" />
        </g>
        <circle class="wd-sun" cx="560" cy="88" r="24" fill="var(--art-gold)" />
        <path class="wd-moon" d="M556 62a26 26 0 1 0 30 34 22 22 0 0 1-30-34z" fill="var(--art-cream)" />
        <path d="M-5 150q150-40 300-10t270-6 240 6v65H-5z" fill="var(--art-green)" />
        {TREES.map((x, place) => (
          <path
            key={x}
            d={`M${x} ${100 + (place % 2) * 12}l18 32h-8l18 30h-9l13 26h-64l13-26h-9l18-30h-8z`}
            fill="var(--art-teal)"
          />
        ))}
        {HOUSES.map(([x, y, roof]) => (
          <g key={x} transform={`translate(${x} ${y})`}>
            <path d="M-23 8h46v34h-46z" fill="var(--art-cream)" />
            <path d="M11-6v-12h8V2M-29 10L0-18l29 28z" fill={`var(--art-${roof})`} />
            <path d="M-16 42V26a6 6 0 0 1 12 0v16z" fill="var(--art-wood)" />
            <path d="M4 19h13v13H4z" fill="#3b2f5e" />
          </g>
        ))}
        <path class="wd-by-night" d="M0 0h800v200H0z" fill="rgb(27 20 52 / 45%)" stroke="none" />
        <g class="wd-by-night" fill="var(--art-gold)">
          {HOUSES.map(([x, y], place) => (
            <path
              key={x}
              class="wd-light"
              d={`M${x + 4} ${y + 19}h13v13h-13z`}
              opacity={place + 1 <= asleep * HOUSES.length ? 0 : 1}
            />
          ))}
          {LAIRS.slice(0, wolves).map((x) => (
            <path key={x} class="wd-eyes" d={`M${x - 14} 168l11 5q-9 6-11-5zm28 0l-11 5q9 6 11-5z`} stroke="none" />
          ))}
        </g>
      </svg>
      {children}
    </header>
  );
}
