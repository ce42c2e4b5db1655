import { limits } from '../limits.ts';
import { decoderFor } from './decode.ts';
import { checkSaveSize, withoutIndentation } from './save-size.ts';

const OPENING_BRACE = 0x7b;

/** The largest that a file with this start can be. */
export const mostSaveBytes = (start: Uint8Array) =>
  start.includes(OPENING_BRACE) ? limits.indentedSaveBytes : limits.saveFileBytes;

/** UTF-16 puts a zero byte beside each ASCII character, and other text has none. */
function unmarkedEncoding(bytes: Uint8Array): string {
  const zero = bytes.findIndex((byte, at) => byte === 0 && bytes[at + 1] !== 0 && bytes[at + 2] === 0);
  if (zero >= 0) return zero % 2 === 0 ? 'utf-16be' : 'utf-16le';
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}

/** The text of a save file, in any encoding that the manual lists. */
export function decodeSaveBytes(bytes: Uint8Array): string {
  checkSaveSize(bytes.length, mostSaveBytes(bytes));
  return withoutIndentation(decoderFor(bytes, unmarkedEncoding(bytes)).decode(bytes));
}
