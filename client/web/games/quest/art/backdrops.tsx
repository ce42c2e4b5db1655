import { cream, darkWood, gold, green, iron, night, red, stone, teal, wood } from '../../../ui/palette.ts';
import { At } from './primitives.tsx';
import { Sparkle } from './things.tsx';

/** A picture is 320 by 180. Its backdrop runs far past that, to fill a frame of any shape. */
const ABOVE_GROUND = 'M-400-300H720V136H-400z';
const GROUND = 'M-400 136H720V400H-400z';

const count = (length: number) => Array.from({ length }, (_, index) => index);

const bricks = count(19 * 20)
  .map((brick) => ({ row: Math.floor(brick / 20), column: brick % 20 }))
  .map(({ row, column }) => ({
    path: `M${column * 40 - 240 + (row % 2) * 20} ${120 - row * 18}h36v14h-36z`,
    shade: (row * 7 + column * column * 3 + row * column) % 5,
  }));
const bricksOf = (...shades: number[]) =>
  bricks.flatMap(({ path, shade }) => (shades.includes(shade) ? path : [])).join('');
const paleBricks = bricksOf(0, 3);
const darkBricks = bricksOf(1);
const flagstones = count(21)
  .map((joint) => `M${joint * 40 - 240} 136L${(joint - 10) * 130 + 160} 300`)
  .join('');

export function Masonry({ wall = '#6d5580', floor = '#9b86a3' }: { wall?: string; floor?: string }) {
  return (
    <>
      <g stroke="none">
        <path d={ABOVE_GROUND} fill={wall} />
        <path d={paleBricks} fill="#fff" opacity=".09" />
        <path d={darkBricks} fill="#000" opacity=".1" />
      </g>
      <path d={GROUND} fill={floor} />
      <path d={`${flagstones}M-400 150H720M-400 172H720M-400 204H720`} stroke-width="1" opacity=".2" />
    </>
  );
}

export function Torch({ x, y = 78 }: { x: number; y?: number }) {
  return (
    <At x={x} y={y}>
      <g fill={gold} stroke="none" opacity=".13">
        <circle cy="-10" r="36" />
        <circle cy="-10" r="22" />
      </g>
      <g class="q-flame">
        <path d="M0-24c2 8 9 10 9 17 0 10-18 10-18 0 0-4 2-6 4-9l2 3z" fill={red} />
        <path d="M0-12c6 6 5 11 0 11s-6-5 0-11z" fill={gold} stroke="none" />
      </g>
      <path d="m-4 3 2 19h4l2-19z" fill={wood} />
      <path d="M-7-1H7L5 5H-5z" fill={iron} />
    </At>
  );
}

/** A doorway that stands on the floor, 72 wide and 96 high. */
export function Arch({ x, fill = night }: { x: number; fill?: string }) {
  return (
    <At x={x} y={136}>
      <path d="M-36 0v-60a36 36 0 0172 0V0z" fill={stone} />
      <path d="M-36-20h72M-36-40h72M-36-60h72M0-60l-28-23M0-60l28-23M0-60l-10-35M0-60l10-35" />
      <path d="M-27 0v-60a27 27 0 0154 0V0z" fill={fill} />
    </At>
  );
}

export function Banner({ x, fill }: { x: number; fill: string }) {
  return (
    <At x={x} y={44}>
      <path d="M-14 0h28v54L0 44l-14 10z" fill={fill} />
      <path d="m-8 28-2-14 6 5 4-8 4 8 6-5-2 14z" fill={gold} stroke-width="1.2" />
      <path d="M-18 0h36" stroke-width="3" />
    </At>
  );
}

function Cloud({ x, y }: { x: number; y: number }) {
  return (
    <At x={x} y={y}>
      <path d="M-22 0a8 8 0 014-15 13 13 0 0124-4 10 10 0 0115 6 7 7 0 011 13z" fill="#fff" stroke="none" />
    </At>
  );
}

export function Daylight({ ground = green }: { ground?: string }) {
  return (
    <>
      <path d={ABOVE_GROUND} fill="#b5e0ea" stroke="none" />
      <Cloud x={150} y={48} />
      <Cloud x={330} y={20} />
      <Cloud x={40} y={-10} />
      <Cloud x={220} y={-30} />
      <path d="M-400 140V110q200-50 340-6 110-36 200 6 100-44 220-8 160-30 360 0v38z" fill="#b2d29a" stroke="none" />
      <path d={GROUND} fill={ground} />
    </>
  );
}

export function House({ x, y = 136, size = 1, roof }: { x: number; y?: number; size?: number; roof: string }) {
  return (
    <At x={x} y={y} size={size}>
      <path d="M-26 0v-52h52V0z" fill={cream} />
      <path d="M-26-26h52M-26-26l14-26M26-26 12-52" stroke={wood} />
      <path d="M12-66v-16h9v24z" fill={stone} />
      <path d="M-33-50 0-84l33 34z" fill={roof} />
      <path d="M-18 0v-14a7 7 0 0114 0V0z" fill={darkWood} />
      <path d="M-6-44H6v12H-6zM6-19h12v11H6z" fill={gold} />
    </At>
  );
}

const pine = 'M0-110 20-76h-9l19 32H18l22 34H5V0H-5v-10h-35l22-34h-12l19-32h-9z';

export function Forest({ sky, moon }: { sky: string; moon: string }) {
  return (
    <>
      <path d={ABOVE_GROUND} fill={sky} stroke="none" />
      <circle cx="160" cy="62" r="42" fill={moon} stroke="none" opacity=".2" />
      <circle cx="160" cy="62" r="28" fill={moon} stroke="none" />
      {count(12).map((star) => (
        <At key={star} x={((star * 137) % 400) - 40} y={((star * 53) % 110) - 70} size={0.6}>
          <Sparkle />
        </At>
      ))}
      {count(15).map((tree) => (
        <At key={tree} x={tree * 46 - 160} y={140} size={0.5 + (tree % 3) * 0.12}>
          <path d={pine} fill="#2c5560" stroke="none" />
        </At>
      ))}
      <path d={GROUND} fill="#4f7f55" />
      <path d="M-400 150q300-10 560-4t560 0v30q-300 8-560 0t-560 4z" fill="#c9a273" stroke="none" />
      {[-90, -36, 14, 308, 362, 420].map((x, tree) => (
        <At key={x} x={x} y={142} size={1.15 - (tree % 2) * 0.15}>
          <path d={pine} fill={teal} />
        </At>
      ))}
    </>
  );
}

export function Bedroom({ sky }: { sky: string }) {
  const stripes = count(30).map((stripe) => `M${stripe * 28 - 250}-300V136`);
  return (
    <>
      <path d={ABOVE_GROUND} fill="#f3d5a5" stroke="none" />
      <path d={stripes.join('')} stroke="#ecc68d" stroke-width="12" stroke-linecap="butt" />
      <path d={GROUND} fill={wood} />
      <path d="M-400 150H720M-400 168H720M-400 192H720" stroke-width="1" opacity=".3" />
      <path d="M22 52h52v50H22z" fill={sky} />
      <circle cx="60" cy="65" r="7" fill={cream} stroke="none" />
      <path d="M48 52v50M22 77h52" />
      <path d="M16 48h16q0 30-16 58zM80 48H64q0 30 16 58z" fill={red} />
    </>
  );
}
