import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

/**
 * The one way from bytes to text. A byte-order mark at the `start` of the input names its encoding. In a browser
 * this is the browser's own decoder. Node's is not used, since some releases read Windows-1252 as Latin-1.
 */
export function decoderFor(start: Uint8Array, unmarked = 'utf-8') {
  return new TextDecoder(getBOMEncoding(start) ?? unmarked);
}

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

/** For save files, which release 2.0 promised to read in Windows-1252 too. */
export const decodeFile = (bytes: Uint8Array) => decoderFor(bytes, unmarkedEncoding(bytes)).decode(bytes);
