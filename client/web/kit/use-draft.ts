import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { timeLeft } from '../../../shared/protocol/clock.ts';
import { tabStorage } from '../device/storage.ts';
import { useAutosave } from '../device/use-autosave.ts';
import { useTable } from '../match/table-context.ts';
import { seatInPlay } from './offers.ts';

const STORAGE_KEY = 'text-entry';
/** How much typing is lost with a phone whose battery dies. */
const DRAFT_MS = 3000;
/** A pause this long sends it too, since a host may move on at any moment. */
const PAUSE_MS = 1000;
/** With less time than this left, each change is sent at once. Any longer, and a class would use up its address's rate. */
const LAST_MS = 1000;

export interface Drafting {
  id: string | number;
  draft?: string;
  onDraft?: (text: string) => Promise<boolean>;
  closing?: boolean;
}

interface Copy {
  text: string;
  /** The game's draft as this tab last knew it. Where `text` differs, it has yet to be sent. */
  base: string;
}

/** The tab keeps the entries of one match. */
function readCopies(match: string): Record<string, Copy | undefined> {
  const kept = tabStorage.read(STORAGE_KEY);
  return Array.isArray(kept) && kept[0] === match ? (kept[1] as Record<string, Copy>) : {};
}

/** What is being typed. The tab keeps each change, for a reload, and the game is sent it now and then. */
export function useDraft(props: Drafting) {
  const table = useTable();
  const { room, match, serverTime } = table;
  const [ofMatch, name] = [`${room.code} ${match.number}`, `${seatInPlay(table)} ${props.id}`];
  const { draft = '', closing } = props;
  const copy = useRef<Copy>(readCopies(ofMatch)[name] ?? { text: draft, base: draft });
  const sending = useRef<Promise<void>>(undefined);
  /** Since the player last looked away from this tab. */
  const isTyping = useRef(false);
  const latest = useRef({ props, match });
  latest.current = { props, match };
  const [, redraw] = useState({});

  function update(change: Partial<Copy>) {
    copy.current = { ...copy.current, ...change };
    tabStorage.write(STORAGE_KEY, [ofMatch, { ...readCopies(ofMatch), [name]: copy.current }]);
    redraw({});
  }

  // A draft from another device wins, unless this one has something newer. While typing, a draft is only an echo.
  useLayoutEffect(() => {
    const { text, base } = copy.current;
    if (isTyping.current || sending.current || !props.onDraft || draft.trim() === base.trim()) return;
    update({ base: draft, text: text === base && draft !== '' ? draft : text });
  }, [draft]);

  function sendDraft() {
    const { text, base } = copy.current;
    const { onDraft } = latest.current.props;
    const { decision } = latest.current.match;
    if (!onDraft || sending.current || text.trim() === base.trim()) return;
    sending.current = onDraft(text.trim()).then((isKept) => {
      sending.current = undefined;
      if (isKept) update({ base: text });
      // It was refused as stale, and the next decision may still take it.
      else if (latest.current.match.decision !== decision) sendDraft();
    });
  }

  useAutosave((isLeaving) => {
    if (isLeaving) isTyping.current = false;
    sendDraft();
  }, DRAFT_MS);

  useEffect(() => {
    // A game that has a closing phase takes the last draft then.
    const left = closing === false ? Infinity : (timeLeft(match, serverTime()) ?? Infinity);
    const timer = setTimeout(sendDraft, closing ? 0 : Math.min(PAUSE_MS, left - LAST_MS));
    return () => clearTimeout(timer);
  }, [copy.current, closing, match.deadline, match.decision]);

  return {
    text: copy.current.text,
    change: (text: string) => {
      isTyping.current = true;
      update({ text });
    },
    /** The text, once no draft is on its way that could arrive after it. */
    settled: async () => {
      await sending.current;
      return copy.current.text.trim();
    },
  };
}
