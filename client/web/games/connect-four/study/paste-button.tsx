import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { checkSaveTextSize, withoutIndentation } from '../../../../../shared/text/save-size.ts';
import type { Api } from '../../../../connection/api.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Problem } from '../../../ui/problem.tsx';
import { useAttempt } from '../../../ui/use-attempt.ts';

interface Props {
  api: Api;
  onPaste: (moves: string) => void;
}

function PasteForm({ api, onPaste }: Props) {
  const [text, setText] = useState('');
  const { busy, problem, attempt } = useAttempt();

  async function read() {
    const short = withoutIndentation(text);
    checkSaveTextSize(short);
    const { game, record } = await api.summariseSave(short);
    if (game !== 'connect-four' || record === undefined) throw new Error(t`That is a save file of another game.`);
    onPaste(record);
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(read);
      }}
    >
      <label class="field">
        {t`Position`}
        <textarea
          class="input"
          rows={3}
          required
          autoFocus
          autoCapitalize="off"
          spellcheck={false}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <p class="soft">
        {t`Columns (4453), letters (d d e c), squares (1. d1 d2), a link, a ConnectX board or replay, or a save file.`}
      </p>
      <Problem>{problem}</Problem>
      <button class="button primary" aria-disabled={busy}>
        {t`Show it`}
      </button>
    </form>
  );
}

/** The server reads the text, as it reads a save file, so it knows every notation. */
export function PasteButton({ api, onPaste }: Props) {
  const [isOpen, setOpen] = useState(false);

  function show(moves: string) {
    setOpen(false);
    onPaste(moves);
  }

  return (
    <>
      <button class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t`Paste`}
      </button>
      {isOpen && (
        <Dialog title={t`Paste a position`} onClose={() => setOpen(false)}>
          <PasteForm api={api} onPaste={show} />
        </Dialog>
      )}
    </>
  );
}
