/** Far above any real one. They come first, since the search and the normalising are slow on long text. */
const LONGEST_PASTE = 4000;
const LONGEST_CODE = 100;

/** What a message may put between a link and the words round it. */
const LINK_BOUNDARY = /[\s<>"“”‘’«»]+|(?=https?:\/\/)/i;
const ROOM_LINK = /^([^?#]*)\/r\/([\w%\p{Default_Ignorable_Code_Point}-]+)[^#]*(?:#pass=([\w+/=-]+))?/iu;

interface FoundLink {
  /** All that comes before `/r/`. */
  address: string;
  code: string;
  /** In a link to carry on from another device. */
  pass: string | undefined;
}

const tidyCode = (typed: string) =>
  typed
    .slice(0, LONGEST_CODE)
    .normalize('NFKC')
    .replace(/%20|[\s\p{Dash}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase();

/** The first link to a room in pasted text, whatever is written round it. */
export function findRoomLink(text: string): FoundLink | undefined {
  for (const word of text.trim().slice(0, LONGEST_PASTE).split(LINK_BOUNDARY)) {
    const [, address = '', code, pass] = ROOM_LINK.exec(word) ?? [];
    if (code) return { address: address.replace(/^[('`*]+/, ''), code: tidyCode(code), pass };
  }
  return undefined;
}

/** A room code as people type or paste it: in any case, with spaces, hyphens or quotes, or in the room's link. */
export function parseCode(text: string): string {
  return findRoomLink(text)?.code ?? tidyCode(text.trim().replace(/^\p{Quotation_Mark}|\p{Quotation_Mark}?\.?$/gu, ''));
}
