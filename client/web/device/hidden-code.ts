import { hidesCode } from './preferences.ts';

const DOTS = '•••••';
/** What people put between the letters when they spell a code out. */
const SEPARATORS = /[\s\p{P}\p{Cf}]*/u;

/** A room's code as this screen may show it. */
export const shownCode = (code: string) => (hidesCode.value ? DOTS : code);

/** Someone's text as this screen may show it, however they have written the room's code in it. */
export function shownText(text: string, code: string): string {
  if (!hidesCode.value) return text;
  const plain = text.normalize('NFKC');
  const hidden = plain.replace(new RegExp([...code].join(SEPARATORS.source), 'giu'), DOTS);
  return hidden === plain ? text : hidden;
}
