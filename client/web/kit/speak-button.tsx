import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { readsAloud } from '../device/preferences.ts';
import { speak } from '../language/speech.ts';
import { Button } from '../ui/button.tsx';

/** Says a secret when the player asks, since `readAloud` would say it in company. Only a device that reads aloud has it. */
export function SpeakButton({ text }: { text: string }): VNode | null {
  if (!readsAloud.value) return null;
  return <Button label={t`Read it to me`} icon="chat" look="quiet" onClick={() => speak([text])} />;
}
