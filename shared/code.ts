/** Far above any real one. They come first, since the search and the normalising are slow on long text. */
const LONGEST_LINK = 1000;
const LONGEST_CODE = 100;

/** A room code as people type or paste it: in any case, with spaces, hyphens or quotes, or in the room's link. */
export function parseCode(text: string): string {
  const bare = text
    .trim()
    .slice(0, LONGEST_LINK)
    .replace(/^\p{Quotation_Mark}|\p{Quotation_Mark}?\.?$/gu, '');
  const code = /\/r\/([^/?#]+)(?:\/tv)?\/?(?:[?#].*)?$/i.exec(bare)?.[1] ?? bare;
  return code
    .slice(0, LONGEST_CODE)
    .normalize('NFKC')
    .replace(/%20|[\s\p{Dash}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase();
}
