import { controlOf, reachableControls } from './controls.ts';

/** The longest pause within a double tap, as desktop systems have it. */
const DOUBLE_TAP_MS = 500;
/** How far the second tap may land from the first. */
const STRAY_PX = 24;

/** Set from a tap that acted until a second one can no longer follow. */
let release: (() => void) | undefined;

export const mayBeSecondTap = () => !!release;

const isOn = (control: Element) => !control.matches(':disabled, [aria-disabled=true]');

function isNear(control: Element, x: number, y: number): boolean {
  const { left, top, right, bottom } = control.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) <= STRAY_PX;
}

/** A game turns its controls off for each move, so one that comes back on is for the next move. */
const meaningOf = (control: Element) =>
  `${control.hasAttribute('data-repeats') || isOn(control)} ${control.textContent}`;

/** Holds whatever the tap at this point brings under the finger. Returns the way to stop. */
function holdChanges(root: Element, x: number, y: number): () => void {
  const underFinger = () => reachableControls(root).filter((control) => isNear(control, x, y));
  const seen = new Map(underFinger().map((control) => [control, meaningOf(control)]));
  const held: Element[] = [];
  const observer = new MutationObserver(() => {
    for (const control of underFinger().filter((each) => seen.get(each) !== meaningOf(each))) {
      control.toggleAttribute('data-held', true);
      held.push(control);
    }
  });
  const changes = { childList: true, characterData: true, attributeFilter: ['aria-disabled', 'disabled', 'open'] };
  observer.observe(root, { ...changes, subtree: true });
  const timer = setTimeout(stop, DOUBLE_TAP_MS);

  function stop() {
    clearTimeout(timer);
    observer.disconnect();
    for (const control of held) control.removeAttribute('data-held');
    release = undefined;
  }

  return stop;
}

/**
 * Keeps the second half of a double tap off whatever the first half brought up, such as a dialog's button or the next
 * turn. A tap that did nothing holds nothing. A control that counts every tap, such as Undo, says `data-repeats`.
 */
export function guardDoubleTaps(root: Element): void {
  function noteTap({ target, detail: clicks, clientX, clientY }: MouseEvent) {
    const control = controlOf(target);
    // The keyboard's clicks count as 0.
    if (!control || !isOn(control) || clicks === 0) return;
    release?.();
    release = holdChanges(root, clientX, clientY);
  }
  addEventListener('click', noteTap, { capture: true });
}
