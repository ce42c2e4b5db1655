import { isUtf8 } from 'node:buffer';
import { decoderFor } from './decode.ts';
import { checkSaveSize } from './save-size.ts';

/** UTF-16 puts a zero byte beside each ASCII character, and other text has none. */
function unmarkedEncoding(bytes: Uint8Array): string {
  const zero = bytes.findIndex((byte, at) => byte === 0 && bytes[at + 1] !== 0 && bytes[at + 2] === 0);
  if (zero >= 0) return zero % 2 === 0 ? 'utf-16be' : 'utf-16le';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** The text of a save file, in any encoding that the manual lists. */
export function decodeSaveBytes(bytes: Uint8Array): string {
  checkSaveSize(bytes.length);
  return decoderFor(bytes, unmarkedEncoding(bytes)).decode(bytes);
}
