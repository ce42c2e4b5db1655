import { t } from '@lingui/core/macro';
import { shownCode } from '../device/hidden-code.ts';
import { hidesCode } from '../device/preferences.ts';
import './room-code.css';

/** The code on lettered tiles, which a screen reader spells out. */
export function RoomCode({ code }: { code: string }) {
  const letters = [...shownCode(code)];
  const label = hidesCode.value ? t`The room’s code is hidden` : t`Room code ${{ letters: letters.join(' ') }}`;
  return (
    <div class="room-code" translate={false} role="img" aria-label={label}>
      {letters.map((letter, at) => (
        <b key={at}>{letter}</b>
      ))}
    </div>
  );
}
