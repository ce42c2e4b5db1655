import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { DevState } from '../../../shared/dev/state.ts';
import { limits } from '../../../shared/limits.ts';
import { send } from './link.ts';

interface FieldProps {
  label: string;
  note: string;
  text: string;
  pattern?: string;
  maxLength?: number;
  onText: (text: string) => void;
}

/** Sent as it is typed, and left as typed until the author moves on. */
function Field({ label, note, text, onText, ...bounds }: FieldProps) {
  const [draft, setDraft] = useState<string>();
  return (
    <label class="field">
      {label}
      <input
        class="input"
        dir="ltr"
        {...bounds}
        value={draft ?? text}
        onInput={({ currentTarget }) => {
          setDraft(currentTarget.value);
          if (currentTarget.validity.valid) onText(currentTarget.value);
        }}
        onBlur={() => setDraft(undefined)}
      />
      <small class="soft">{note}</small>
    </label>
  );
}

export function DicePanel({ dev: { seed, forcedRolls, steps, shown } }: { dev: DevState }) {
  const rolls = (shown && steps[shown.index]?.rolls) ?? [];
  return (
    <>
      <Field
        label={t`Next rolls`}
        note={t`Whole numbers for the next calls of dice(sides), from 0. For a six, type 5.`}
        text={forcedRolls.join(' ')}
        pattern="[\d\s,]*"
        onText={(text) => send({ type: 'force-rolls', rolls: text.match(/\d+/g)?.map(Number) ?? [] })}
      />
      <Field
        label={t`Seed`}
        note={t`The same seed and the same moves give the same match. Leave it empty for fresh luck.`}
        text={seed}
        maxLength={limits.devSeedLength}
        onText={(text) => send({ type: 'seed', seed: text.trim() })}
      />
      {rolls.length > 0 && (
        <>
          <b>{t`Rolled in this move`}</b>
          <ol class="row wrap" dir="ltr">
            {rolls.map(({ sides, value }, place) => (
              <li key={place} class="tag">
                <code>{`dice(${sides}) → ${value}`}</code>
              </li>
            ))}
          </ol>
        </>
      )}
    </>
  );
}
