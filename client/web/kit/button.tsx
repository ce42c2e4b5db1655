import type { VNode } from 'preact';
import { Button as PageButton } from '../ui/button.tsx';

interface Props {
  label: string;
  icon?: 'back' | 'next' | 'check' | 'close' | 'undo' | 'pencil' | 'play' | 'stop' | 'bin';
  look?: 'primary' | 'quiet' | 'danger';
  /** It stays focusable, so that a keyboard keeps its place. */
  disabled?: boolean;
  onClick: () => unknown;
}

export function Button({ label, icon, look, disabled, onClick }: Props): VNode {
  return <PageButton {...{ label, icon, look, onClick }} off={disabled} takesFocus={look === 'primary'} />;
}
