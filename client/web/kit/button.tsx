import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button as PageButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Sentence } from '../ui/name.tsx';

interface Props {
  label: string;
  icon?: 'back' | 'next' | 'check' | 'close' | 'undo' | 'pencil' | 'play' | 'stop' | 'bin';
  look?: 'primary' | 'quiet' | 'danger';
  /** It stays focusable, so that a keyboard keeps its place. */
  disabled?: boolean;
  /** A question that is asked first. */
  confirm?: string;
  onClick: () => unknown;
}

export function Button({ label, icon, look, disabled, confirm, onClick }: Props): VNode {
  // Kept as the question, so that an answer never goes to another.
  const [asked, setAsked] = useState<string>();
  const close = () => setAsked(undefined);
  return (
    <>
      <PageButton
        {...{ label, icon, look }}
        off={disabled}
        takesFocus={look === 'primary'}
        onClick={confirm ? () => setAsked(confirm) : onClick}
      />
      {confirm && asked === confirm && (
        <Dialog title={label} onClose={close}>
          <p>
            <Sentence>{confirm}</Sentence>
          </p>
          <PageButton
            label={label}
            look="primary"
            onClick={() => {
              close();
              onClick();
            }}
          />
          <PageButton label={t`Cancel`} takesFocus onClick={close} />
        </Dialog>
      )}
    </>
  );
}
