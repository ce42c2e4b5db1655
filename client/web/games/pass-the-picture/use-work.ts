import { useComputed, useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Move } from '../../../../shared/games/index.ts';
import { ERASER, makeDrawing, parseDrawing } from '../../../../shared/games/pass-the-picture/strokes.ts';
import type { Hand } from '../../../../shared/games/pass-the-picture/schemas.ts';
import { tabStorage } from '../../device/storage.ts';
import { useAutosave } from '../../device/use-autosave.ts';
import { useDrawing } from './load-drawing.ts';
import { mergeDrawings } from './merge-drawings.ts';
import { moveQuietly, movesOf, type Id, type Props } from './moves.ts';

/** How much of a page is lost with a phone whose battery dies. */
const DRAFT_MS = 5000;
const STORAGE_KEY = 'pass-the-picture';

/** Names the page that this device is working on. */
export const pageKey = ({ room, match, mySeats }: Props, { task }: Hand) =>
  [room.code, match.number, match.view.round, mySeats[0], task].join(' ');

/** This tab's copy of a page. */
interface Copy {
  work: string;
  /** The server's draft as this tab last knew it, and its revision. Where `work` differs, it has yet to be sent. */
  base: string;
  revision: number;
}

function readCopy(key: string): Copy {
  const kept = tabStorage.read(STORAGE_KEY);
  const [, work = '', base = '', revision = 0] = Array.isArray(kept) && kept[0] === key ? (kept as unknown[]) : [];
  return { work: String(work), base: String(base), revision: Number(revision) };
}

const isBlank = (work: string) => parseDrawing(work).every(({ ink }) => ink === ERASER);

function moveFor({ work, revision }: Copy, draft?: true): Move<Id> {
  if (isBlank(work)) return draft ? { type: 'clear', revision } : { type: 'skip' };
  return { type: 'draw', drawing: work, draft, revision };
}

/** The server's draft, once it has arrived. One that has been replaced meanwhile comes as empty, and does not count. */
function useDraft({ draft = {} }: Hand, isWanted: boolean, fetch: Props['attachment']): string | undefined {
  const strokes = useDrawing(isWanted ? draft.drawing : undefined, fetch);
  if (!isWanted) return undefined;
  if (!draft.drawing) return '';
  return strokes?.length ? makeDrawing(strokes) : undefined;
}

/**
 * The drawing in progress. The tab keeps each change, for a reload. The server is sent a draft now and then,
 * which is what counts when the round closes. A draft from another tab or device is merged in, and never written over.
 */
export function useWork(props: Props, hand: Hand) {
  const key = pageKey(props, hand);
  const copy = useSignal(readCopy(key));
  const sending = useSignal<Promise<unknown> | undefined>(undefined);
  /** The round may be waiting for this tab, so a draft is due even if it turns out to hold nothing new. */
  const isAwaited = useRef(false);
  const latest = useRef({ props, hand });
  latest.current = { props, hand };

  function update(change: Partial<Copy>) {
    const { work, base, revision } = (copy.value = { ...copy.value, ...change });
    tabStorage.write(STORAGE_KEY, [key, work, base, revision]);
  }

  // While a draft is on its way, a later revision may be that very one.
  const isBehind = !sending.value && hand.revision > copy.value.revision;
  const theirs = useDraft(hand, isBehind, props.attachment);
  useLayoutEffect(() => {
    if (theirs === undefined) return;
    const { base, work } = copy.value;
    update({ work: mergeDrawings(base, work, theirs), base: theirs, revision: hand.revision });
  }, [theirs, hand.revision]);

  // A page that was left empty, and then taken back, is still in this tab.
  useLayoutEffect(() => (hand.draft || isBehind ? undefined : update({ base: '' })), []);

  function sendDraft() {
    const { props, hand } = latest.current;
    const { work, base, revision } = copy.value;
    const hasNews = isBlank(work) ? base !== '' : work !== base;
    if (sending.value || !(hasNews || isAwaited.current)) return;
    if (props.match.view.phase === 'closing') {
      // On a slow link, fetching the last draft and sending this one take longer than a round takes to close.
      isAwaited.current = true;
      void moveQuietly(props, { type: 'wait' });
    }
    if (hand.revision > revision) return;
    sending.value = moveQuietly(props, moveFor(copy.value, true)).then((isKept) => {
      if (isKept) isAwaited.current = false;
      if (isKept) update({ base: isBlank(work) ? '' : work, revision: revision + 1 });
      sending.value = undefined;
      // It was refused as stale if the round closed meanwhile.
      if (latest.current.props.match.decision !== props.match.decision) sendDraft();
    });
  }

  useAutosave(sendDraft, DRAFT_MS);

  const isClosing = props.match.view.phase === 'closing';
  useEffect(() => (isClosing ? sendDraft() : undefined), [isClosing, isBehind, copy.value]);

  async function handIn() {
    await sending.value;
    await movesOf(latest.current.props)(moveFor(copy.value))?.();
  }

  return {
    work: useComputed(() => copy.value.work),
    isClosing,
    change: (work: string) => update({ work }),
    isEmpty: isBlank(copy.value.work),
    handIn,
  };
}
