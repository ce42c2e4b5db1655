import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { Icon } from '../ui/icon.tsx';
import { useDraft } from './use-draft.ts';
import './text-entry.css';

interface Props {
  /** Tells this question from the match's others, such as by its round. What is typed is kept under it. */
  id: string | number;
  label: string;
  maxLength: number;
  placeholder?: string;
  /** The button's words, in place of "Done". */
  action?: string;
  /** Given the text trimmed, and never empty. */
  onSubmit: (text: string) => unknown;
  /** Sends the text so far, which may be empty, for the game to hand in if time runs out. Use `moveQuietly`. */
  onDraft?: (text: string) => Promise<boolean>;
  /** The draft that the game holds, which is how it reaches another device. */
  draft?: string;
  /** Typing is over, and the last draft is sent at once. False says that there will be such a moment. */
  closing?: boolean;
  /** More buttons, before its own. */
  children?: ComponentChildren;
}

function Entry(props: Props) {
  const { label, maxLength, placeholder, action, onSubmit, closing, children } = props;
  const { text, change, settled } = useDraft(props);
  const form = useRef<HTMLFormElement>(null);
  const [formId, counterId] = [useId(), useId()];
  const submit = useRef(onSubmit);
  submit.current = onSubmit;
  const isOff = text.trim() === '' || !!closing;
  const left = Math.max(maxLength - text.length, 0);

  // A phone's keyboard shrinks the viewport, and browsers keep only the caret in sight, not the button.
  useEffect(() => {
    const show = () =>
      form.current?.contains(document.activeElement) &&
      form.current.parentElement?.scrollIntoView({ block: 'nearest' });
    visualViewport?.addEventListener('resize', show);
    return () => visualViewport?.removeEventListener('resize', show);
  }, []);

  return (
    <div class="kit-entry">
      {/* A form's own submitting, unlike a key handler, lets Enter finish an input method's word. */}
      <form
        id={formId}
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          if (!isOff) void settled().then((text) => text && submit.current(text));
        }}
      >
        <label class="field">
          {label}
          <input
            class="input"
            dir="auto"
            autocomplete="off"
            enterKeyHint="done"
            data-focus
            aria-describedby={counterId}
            {...{ maxLength, placeholder }}
            readOnly={closing}
            value={text}
            onInput={({ currentTarget }) => change(currentTarget.value)}
          />
        </label>
        <small class={`kit-counter ltr ${left === 0 ? 'problem' : 'soft'}`} aria-hidden="true">
          {text.length}/{maxLength}
        </small>
        <span id={counterId} hidden>
          {plural(left, { one: '# character left', other: '# characters left' })}
        </span>
      </form>
      <div class="row">
        {children}
        <button class="button primary grow" form={formId} aria-disabled={isOff}>
          <Icon name="check" />
          <span>{action ?? t`Done`}</span>
        </button>
      </div>
    </div>
  );
}

/** A line of text to hand in. What is typed outlasts a reload and, with `onDraft`, the time limit. */
export function TextEntry(props: Props): VNode {
  return <Entry key={props.id} {...props} />;
}
