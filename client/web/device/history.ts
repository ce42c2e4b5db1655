/** What an entry of the tab's history holds beside its address. It outlasts a reload, and no other site can read it. */
interface Entry {
  /** The code of the room that the address leaves out: a study page's, or one whose code is hidden. */
  from?: string;
  /** A copy of the entry before it, which is there for Back to close a dialog. */
  spare?: true;
  /** What the tab must not lose, though the browser may block or clear its storage. */
  kept?: Record<string, unknown>;
}

export const currentEntry = () => (history.state ?? {}) as Entry;

let kept = currentEntry().kept ?? {};
/** While the spare entry is the current one, the address of the one before it. */
let spareAt = currentEntry().spare && location.href;
const closers: (() => void)[] = [];

const amend = () => history.replaceState({ ...currentEntry(), kept }, '');

export const keptInHistory = (key: string) => kept[key];

export function keepInHistory(key: string, value: unknown): void {
  kept = { ...kept, [key]: value };
  amend();
}

export function goTo(address: URL, from: string | undefined, replace: boolean): void {
  history[replace || spareAt ? 'replaceState' : 'pushState']({ from, kept }, '', address);
  spareAt = undefined;
}

/** Gives the same page another address. */
export function rewriteAddress(address: URL, from: string | undefined): void {
  history.replaceState({ ...currentEntry(), from }, '', address);
}

/** Until the function returned is called, Back calls `close` and stays on the page. */
export function closeOnBack(close: () => void): () => void {
  // The entry is left for the next dialog: taking it away takes time, in which a link could be followed.
  if (!spareAt) history.pushState({ ...currentEntry(), spare: true }, '');
  spareAt ||= location.href;
  closers.push(close);
  return () => void closers.splice(closers.indexOf(close), 1);
}

addEventListener('popstate', () => {
  const { spare } = currentEntry();
  const hasLeftSpare = !spare && spareAt === location.href;
  spareAt = spare && location.href;
  amend();
  if (!hasLeftSpare) return;
  if (closers.length === 0) history.back();
  for (const close of [...closers]) close();
});
