import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { Move } from '../../../../shared/games/index.ts';
import { ERASER, makeDrawing, parseDrawing } from '../../../../shared/games/pass-the-picture/strokes.ts';
import { isDrawn } from '../../../../shared/games/pass-the-picture/tasks.ts';
import type { Hand } from '../../../../shared/games/pass-the-picture/schemas.ts';
import { tabStorage } from '../../device/storage.ts';
import { useDrawing } from './load-drawing.ts';
import { movesOf, type Id, type Props } from './moves.ts';
import { wordsOf } from './phrase.tsx';

/** How much of a page is lost with a phone whose battery dies. */
const DRAFT_MS = 5000;
const STORAGE_KEY = 'pass-the-picture';

/** Names the page that this device is working on. */
export const pageKey = ({ room, match, mySeats }: Props, { task }: Hand) =>
  [room.code, match.number, match.view.round, mySeats[0], task].join(' ');

function readKept(key: string): string | undefined {
  const kept = tabStorage.read(STORAGE_KEY);
  return Array.isArray(kept) && kept[0] === key ? String(kept[1]) : undefined;
}

function moveFor({ task, offers }: Hand, work: string, draft?: true): Move<Id> {
  const isEmpty = isDrawn(task) ? parseDrawing(work).every(({ ink }) => ink === ERASER) : work.trim() === '';
  if (isEmpty) return { type: draft ? 'clear' : 'skip' };
  if (isDrawn(task)) return { type: 'draw', drawing: work, draft };
  // Handed in by its id, an offered phrase is read by each player in their own language.
  const offer = !draft && offers.find((each) => wordsOf(each) === work);
  return offer ? { type: 'take', phrase: offer.phrase } : { type: 'write', text: work, draft };
}

/**
 * The phrase or drawing in progress. The tab keeps each change, for a reload; the server is sent a draft now and
 * then, for a device that never comes back; and when the round closes it is handed in as it stands.
 */
export function useWork(props: Props, hand: Hand) {
  const key = pageKey(props, hand);
  const work = useSignal(readKept(key) ?? wordsOf(hand.draft ?? {}));
  const latest = useRef(props);
  latest.current = props;

  /** Resolves with whether the server has it. Nobody asked for these, so a refusal is not shown. */
  async function sendQuietly(move: Move<Id>): Promise<boolean> {
    const send: Props['send'] = (intent) => latest.current.submit(intent).then(() => true);
    return (await movesOf({ ...latest.current, send })(move)?.().catch(() => false)) ?? true;
  }

  // Until this tab has changed the page, it follows the draft, which another device may have sent.
  const sent = useRef(wordsOf(hand.draft ?? {}));
  const isUntouched = readKept(key) === undefined;
  const drafted = useDrawing(isUntouched ? hand.draft?.drawing : undefined, props.attachment);
  useEffect(() => {
    if (drafted && readKept(key) === undefined) work.value = sent.current = makeDrawing(drafted);
  }, [drafted]);

  useEffect(() => {
    let isSending = false;
    async function sendDraft() {
      const draft = work.value;
      if (isSending || draft === sent.current) return;
      isSending = true;
      if (await sendQuietly(moveFor(hand, draft, true))) sent.current = draft;
      isSending = false;
    }
    const timer = setInterval(() => void sendDraft(), DRAFT_MS);
    return () => clearInterval(timer);
  }, []);

  const isClosing = props.match.view.phase === 'closing';
  useEffect(() => {
    // An untouched page must not replace the draft that another tab or device has sent.
    if (isClosing && !(isUntouched && hand.draft)) void sendQuietly(moveFor(hand, work.value));
  }, [isClosing]);

  return {
    work,
    isClosing,
    change: (value: string) => {
      work.value = value;
      tabStorage.write(STORAGE_KEY, [key, value]);
    },
    isEmpty: moveFor(hand, work.value).type === 'skip',
    handIn: () => movesOf(latest.current)(moveFor(hand, work.value))?.(),
  };
}
