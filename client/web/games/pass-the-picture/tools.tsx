import { t } from '@lingui/core/macro';
import { ERASER, inks } from '../../../../shared/games/pass-the-picture/strokes.ts';
import { BUCKET } from './bucket.ts';
import type { Brush } from './pad.tsx';

const colourNames = () => [
  t({ message: 'Black', context: 'crayon' }),
  t({ message: 'Red', context: 'crayon' }),
  t({ message: 'Orange', context: 'crayon' }),
  t({ message: 'Yellow', context: 'crayon' }),
  t({ message: 'Green', context: 'crayon' }),
  t({ message: 'Blue', context: 'crayon' }),
  t({ message: 'Purple', context: 'crayon' }),
  t({ message: 'Pink', context: 'crayon' }),
  t({ message: 'Brown', context: 'crayon' }),
];
const widthNames = () => [t`Thin line`, t`Thick line`, t`Very thick line`];
const DOT_RADII = [3.5, 7, 13];

interface Props {
  brush: Brush;
  onBrush: (brush: Brush) => void;
}

export function Tools({ brush, onBrush }: Props) {
  const tool = (label: string, change: Partial<Brush>) => ({
    type: 'button' as const,
    class: 'pp-tool',
    title: label,
    'aria-label': label,
    'aria-pressed': change.ink === brush.ink || change.width === brush.width,
    onClick: () => onBrush({ ...brush, ...change }),
  });
  return (
    <div class="pp-tools" role="group" aria-label={t`Drawing tools`}>
      {colourNames().map((name, place) => (
        <button key={name} {...tool(name, { ink: place + 1 })}>
          <svg class="art" viewBox="0 0 40 40" stroke-width="2" aria-hidden="true">
            <path d="M12 37V16l6-12q2-2 4 0l6 12v21z" fill={inks[place + 1]} />
            <path d="M12 17h16M12 31h16" />
            <path d="M16 21v6" stroke="#fff" opacity=".6" />
          </svg>
        </button>
      ))}
      <button {...tool(t`Eraser`, { ink: ERASER })}>
        <svg class="art" viewBox="0 0 40 40" stroke-width="2" aria-hidden="true">
          <path d="M5 25L23 6l13 12-15 16h-7z" fill="var(--art-cream)" />
          <path d="M13 17L23 6l13 12-10 11z" fill="var(--art-blue)" />
        </svg>
      </button>
      {widthNames().map((name, width) => (
        <button key={name} {...tool(name, { width })}>
          <svg class="art" viewBox="0 0 40 40" stroke-width="1.5" aria-hidden="true">
            <circle cx="20" cy="20" r={DOT_RADII[width]} fill={inks[brush.ink]} />
          </svg>
        </button>
      ))}
      <button {...tool(t`Fill bucket`, { width: BUCKET })}>
        <svg class="art" viewBox="0 0 40 40" stroke-width="2" aria-hidden="true">
          <path d="M3 21L18 6l13 13-15 15z" fill="var(--art-cream)" />
          <path d="M4 21l26-1-14 14zM34 24q7 10 0 11-7-1 0-11z" fill={inks[brush.ink]} />
          <path d="M19 15L11 3" />
        </svg>
      </button>
    </div>
  );
}
