import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { Room } from '../../../../shared/protocol/room.ts';
import { isolate, Sentence } from '../../ui/name.tsx';
import type { Send } from '../../match/game-screen.ts';
import { hostName } from '../../match/wording.ts';

export function Options({ room, isHost, send }: { room: Room<'quest'>; isHost: boolean; send: Send }) {
  const [draft, setDraft] = useState<string>();

  async function rename(typed: string) {
    setDraft(typed);
    const hero = typed.trim();
    const isAccepted = await send({ type: 'set-options', options: hero ? { hero } : {} });
    // The refusal says why, and the field goes back to the name that the game will use.
    if (!isAccepted) setDraft((latest) => (latest === typed ? undefined : latest));
  }

  if (!isHost) {
    return (
      <p>
        <Sentence>{t`Your hero is ${{ hero: isolate(room.options.hero ?? hostName(room)) }}`}</Sentence>
      </p>
    );
  }
  return (
    <label class="field">
      {t`The hero’s name`}
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        enterKeyHint="done"
        placeholder={hostName(room)}
        value={draft ?? room.options.hero ?? ''}
        // Sent as it is typed, because on an iPhone a tap on Start does not leave the field.
        onInput={({ currentTarget }) => void rename(currentTarget.value)}
      />
    </label>
  );
}
