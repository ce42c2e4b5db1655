import { t } from '@lingui/core/macro';
import { useEffect, useRef } from 'preact/hooks';
import { limits } from '../../../../shared/limits.ts';
import { checkSaveSize, checkSaveTextSize, withoutIndentation } from '../../../../shared/text/save-size.ts';
import { decodeSaveBytes } from '../../../../shared/text/save-text.ts';
import { Button } from '../../ui/button.tsx';
import { FileChooser } from '../../ui/file-chooser.tsx';
import { Problem } from '../../ui/problem.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import type { Save } from '../../network/save.ts';
import { api } from '../../network/server.ts';
import './save-picker.css';

interface Props {
  /** One that was dropped on the page. */
  file: File | undefined;
  /** Rejects with the reason to show. */
  onSave: (save: Save) => Promise<unknown>;
}

export function SavePicker({ file, onSave }: Props) {
  const { busy, problem, attempt } = useAttempt();
  const box = useRef<HTMLTextAreaElement>(null);

  async function loadText(given: string) {
    const text = withoutIndentation(given);
    checkSaveTextSize(text);
    if (!text.trim()) throw new Error(t`There is nothing to load. Choose a save file, or paste its text.`);
    await onSave({ ...(await api.summariseSave(text)), text });
  }

  async function loadFile(file: File) {
    checkSaveSize(file.size, limits.indentedSaveBytes);
    const text = decodeSaveBytes(new Uint8Array(await file.arrayBuffer()));
    // There a refused file can be mended, at the line that the refusal names.
    if (box.current) box.current.value = text;
    await loadText(text);
  }

  useEffect(() => file && attempt(() => loadFile(file)), [file]);

  return (
    <>
      <FileChooser onFile={(file) => attempt(() => loadFile(file))} />
      <label class="field">
        {t`Or paste its text`}
        <textarea class="input save-text ltr" ref={box} rows={4} spellcheck={false} />
      </label>
      <Problem>{problem}</Problem>
      <Button
        label={t`Load`}
        look="primary"
        off={busy}
        onClick={() => attempt(() => loadText(box.current?.value ?? ''))}
      />
    </>
  );
}
