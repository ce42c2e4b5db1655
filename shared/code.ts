/** A room code as people type or paste it: in any case, with spaces or hyphens, or inside the room's link. */
export function parseCode(text: string): string {
  const code = /\/r\/([^/?#]+)(?:\/tv)?\/?(?:[?#].*)?$/i.exec(text.trim())?.[1] ?? text;
  return code
    .normalize('NFKC')
    .replace(/%20|[\s\p{Dash}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase();
}
