import { t } from '@lingui/core/macro';
import { readsAloud } from '../device/preferences.ts';
import { speak, voice } from '../language/speech.ts';
import { Button } from './button.tsx';
import { showProblem } from './notices.tsx';
import { Switch } from './switch.tsx';

const wordNoVoice = () => t`This device has no voice for this language.`;

function setReadsAloud(isOn: boolean) {
  readsAloud.value = isOn;
  speak(isOn ? [t`Reading aloud is on.`] : []);
}

export function ReadAloudSwitch() {
  const isOn = readsAloud.value;
  return (
    <Switch
      label={t`Read aloud`}
      note={voice.value ? t`The story, whose turn it is, and what to draw.` : wordNoVoice()}
      isOn={isOn}
      fixed={!isOn && !voice.value}
      onChange={setReadsAloud}
    />
  );
}

/** For a TV, which has no settings. */
export function ReadAloudButton() {
  const isOn = readsAloud.value;
  return (
    <Button
      label={isOn ? t`Stop reading aloud` : t`Read aloud`}
      icon="speech"
      look={isOn ? 'square' : 'quiet square'}
      onClick={() => (isOn || voice.value ? setReadsAloud(!isOn) : showProblem(wordNoVoice()))}
    />
  );
}
