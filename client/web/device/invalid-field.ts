import { topDialog } from './controls.ts';

/** Puts the focus on a field that shows a mistake, and says whether there was one. */
export function focusInvalidField(): boolean {
  const field = (topDialog() ?? document).querySelector<HTMLElement>('[aria-invalid=true]');
  field?.focus();
  return !!field;
}
