const STEP = 0.05;

/** In ems. */
export const LEAST_SIZE = 0.5;

/** Sets an element's text smaller, from `most` ems, until it fits or is at `least`. Returns the size. */
export function shrinkUntil(fits: () => boolean, element: HTMLElement, most = 1, least = LEAST_SIZE): number {
  for (let size = most; ; size = Math.max(least, size - STEP)) {
    element.style.fontSize = `${size}em`;
    if (size <= least || fits()) return size;
  }
}
