import { t } from '@lingui/core/macro';
import { useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import './file-chooser.css';

/** The page takes a file that is dropped anywhere on it, so this only says so. */
export function FileChooser({ onFile }: { onFile: (file: File) => void }) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <div class="drop-zone stack">
        <Button label={t`Choose a file`} icon="open" onClick={() => chooser.current?.click()} />
        <p class="soft">{t`or drop one here`}</p>
      </div>
      <input
        type="file"
        hidden
        ref={chooser}
        onChange={({ currentTarget }) => {
          const chosen = currentTarget.files?.[0];
          // Or choosing the same file again, once mended, would do nothing.
          currentTarget.value = '';
          if (chosen) onFile(chosen);
        }}
      />
    </>
  );
}
