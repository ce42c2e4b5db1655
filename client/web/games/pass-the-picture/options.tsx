import { plural, t } from '@lingui/core/macro';
import { DEFAULT_PACE, paces } from '../../../../shared/games/pass-the-picture/paces.ts';
import type { Pace } from '../../../../shared/games/pass-the-picture/schemas.ts';
import { Setting } from '../../kit/setting.tsx';
import { Switch } from '../../ui/switch.tsx';
import type { Props } from './moves.ts';

const wordPace = (pace: Pace) =>
  paces[pace]
    ? plural({ seconds: paces[pace].drawing }, { one: '# second to draw', other: '# seconds to draw' })
    : t`No time limit`;
const allPaces = Object.keys(paces) as Pace[];

export function Options({ room: { options }, isHost, send }: Pick<Props, 'room' | 'isHost' | 'send'>) {
  const { picturesOnly = false, pace = DEFAULT_PACE } = options;
  const set = (change: typeof options) => void send({ type: 'set-options', options: { ...options, ...change } });
  if (!isHost) {
    return (
      <p class="row wrap">
        <span class="tag">{wordPace(pace)}</span>
        {picturesOnly && <span class="tag">{t`Pictures only`}</span>}
      </p>
    );
  }
  return (
    <div class="pp-options">
      <Setting
        label={t`Time for a round`}
        value={pace}
        choices={allPaces.map((value) => ({ value, label: wordPace(value) }))}
        onChange={(pace) => set({ pace })}
      />
      <Switch
        label={t`Pictures only`}
        note={t`Nobody needs to read.`}
        isOn={picturesOnly}
        onChange={(picturesOnly) => set({ picturesOnly })}
      />
    </div>
  );
}
