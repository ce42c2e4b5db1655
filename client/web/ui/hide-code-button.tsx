import { t } from '@lingui/core/macro';
import { hidesCode } from '../device/preferences.ts';
import { Button } from './button.tsx';

/** For a TV, which has no settings. */
export function HideCodeButton() {
  const isHidden = hidesCode.value;
  return (
    <Button
      label={isHidden ? t`Show the room’s code` : t`Hide the room’s code`}
      icon={isHidden ? 'hidden' : 'eye'}
      look="quiet square"
      onClick={() => (hidesCode.value = !isHidden)}
    />
  );
}
