import { effect, signal } from '@preact/signals';
import { parseCode } from '../../../shared/text/codes.ts';
import { currentEntry, goTo, rewriteAddress } from '../device/history.ts';
import { keptMemberships } from '../device/memberships.ts';
import { hidesCode } from '../device/preferences.ts';
import { root } from '../device/site-root.ts';

export interface RoomRoute {
  code: string;
  tv: boolean;
  /** A page of the room's history: empty for its list, and otherwise `album` or an entry's id. */
  history?: string;
  /** From a link to carry on from another device. */
  pass?: string;
  /** From a notification: which of this device's members it was for. */
  member?: string;
}

export interface ReviewRoute {
  page: 'review';
  game: string;
  record: string;
}

/** A page for learning a game, which can be read without leaving a room. */
export type StudyRoute = ReviewRoute | { page: 'analysis' | 'puzzles' };

/** With neither, the home page. With both, the reader has stayed in the room. */
interface Route {
  room?: RoomRoute;
  study?: StudyRoute;
  /** The fragment of a link that moves another device's rooms here. */
  transfer?: string;
}

/** What follows the room in an address. */
const partOfRoom = ([part, page = '']: string[]) => ({
  tv: part === 'tv',
  history: part === 'history' ? page : undefined,
});

export const historyPath = (code: string, page: string) => `r/${code}/history${page && `/${page}`}`;

function readRoute(): Route {
  const parts = location.pathname.slice(root.pathname.length).split('/');
  const [page, first = '', second = ''] = parts;
  if (page === 'r' && first) {
    const [pass, member] = [/^#pass=(.+)/, /^#member=(.+)/].map((form) => form.exec(location.hash)?.[1]);
    return { room: { code: parseCode(first), ...partOfRoom(parts.slice(2)), pass, member } };
  }
  if (page === 'room') {
    // A new tab has no history, and is for the room that was used last.
    const code = currentEntry().from ?? (hidesCode.peek() ? keptMemberships()[0]?.membership.code : undefined);
    return code ? { room: { code, ...partOfRoom(parts.slice(1)) } } : {};
  }
  // Release 2.0 documented the address `/move`.
  if (page === 'transfer' || page === 'move') return { transfer: location.hash.slice(1) };
  if (page !== 'review' && page !== 'analysis' && page !== 'puzzles') return {};
  const code = currentEntry().from;
  const study: StudyRoute = page === 'review' ? { page, game: first, record: second } : { page };
  return { study, room: code ? { code, tv: false } : undefined };
}

export const route = signal(readRoute());
addEventListener('popstate', () => (route.value = readRoute()));

/** A path as the address bar and links may show it. */
export const shownPath = (path: string) => (hidesCode.value ? path.replace(/^r\/\w+(?=\/|$)/, 'room') : path);

// Runs in the same task as a navigation, so a hidden code is never drawn in the address bar.
effect(() => {
  const { room, study } = route.value;
  if (!room || study || room.pass) return;
  const { code, tv, history } = room;
  const path = shownPath(history === undefined ? `r/${code}${tv ? '/tv' : ''}` : historyPath(code, history));
  const isConcerned = hidesCode.value || location.pathname.startsWith(`${root.pathname}room`);
  if (isConcerned) rewriteAddress(new URL(path, root), code);
});

/** `from` is the code of a room to stay in. It is kept out of the address, which people share. */
export function navigate(path: string, { replace, from }: { replace?: boolean; from?: string } = {}): void {
  goTo(new URL(path, root), from, !!replace);
  route.value = readRoute();
  scrollTo(0, 0);
}

/** The attributes of a link within the client. A click with a modifier key is left to the browser. */
export function linkTo(path: string, from?: string) {
  return {
    href: root.pathname + shownPath(path),
    onClick(event: MouseEvent) {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      navigate(path, { from });
    },
  };
}
