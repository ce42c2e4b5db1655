import { t } from '@lingui/core/macro';
import { DEFAULT_PACE, paces } from '../../../../shared/games/wolves-at-the-door/paces.ts';
import type { Options as Chosen, Pace } from '../../../../shared/games/wolves-at-the-door/schemas.ts';
import { Setting, type OptionsProps } from '../../kit/index.ts';

function wordPace(pace: Pace): string {
  if (!paces[pace]) return t`No time limit`;
  const { night, day } = paces[pace];
  return t`Nights of ${night} seconds, days of ${day}`;
}

export function Options({ options: { pace = DEFAULT_PACE }, set }: OptionsProps<Chosen>) {
  const choices = (Object.keys(paces) as Pace[]).map((value) => ({ value, label: wordPace(value) }));
  return <Setting<Pace> label={t`Pace`} value={pace} choices={choices} onChange={set && ((pace) => set({ pace }))} />;
}
