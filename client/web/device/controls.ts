const CONTROLS = 'a, button, select, summary, [role=button], [type=checkbox], [type=radio]';

export const controlOf = (target: EventTarget | null) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** Dialogs can stack, and only the last can be reached. */
export const topDialog = () => [...document.querySelectorAll('dialog[open]')].pop();

/** With a dialog open, only its own. */
export const reachableControls = (root: Element) => [...(topDialog() ?? root).querySelectorAll(CONTROLS)];
