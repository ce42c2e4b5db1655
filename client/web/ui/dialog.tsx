import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from '../device/history.ts';
import { mayBeSecondTap } from '../device/taps.ts';
import { Icon } from './icon.tsx';
import { Toast } from './notices.tsx';

/** The page behind a dialog can be neither seen well nor heard, so an open dialog shows the toasts. */
export const openDialogs = signal(0);

/** Set in a browser that has no dialogs of its own. */
export const dialogSupport: { prepare?: (dialog: HTMLDialogElement) => void } = {};

interface Props {
  title: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. Escape, Back, the backdrop and the cross call `onClose`; focus goes back after. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    if (element) dialogSupport.prepare?.(element);
    element?.showModal();
    const release = closeOnBack(() => element?.close());
    openDialogs.value++;
    return () => {
      release();
      if (element?.open) element.close();
      openDialogs.value--;
    };
  }, []);
  return (
    <dialog
      class="dialog"
      ref={dialog}
      aria-labelledby={heading}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onMouseDown={({ target }) => target === dialog.current && !mayBeSecondTap() && onClose()}
    >
      <div class="dialog-head row">
        <h2 id={heading} class="grow">
          {title}
        </h2>
        <button class="button quiet square" aria-label={t`Close`} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {/* A stop for the keyboard, so that long text can be scrolled. */}
      <div class="dialog-body stack" tabIndex={0} role="group" aria-labelledby={heading}>
        {children}
      </div>
      <Toast />
    </dialog>
  );
}
