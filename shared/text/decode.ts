import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

/**
 * The one way from bytes to text. A byte-order mark at the `start` of the input names its encoding. In a browser
 * this is the browser's own decoder. Node's is not used, since some releases read Windows-1252 as Latin-1.
 */
export function decoderFor(start: Uint8Array, unmarked = 'utf-8') {
  return new TextDecoder(getBOMEncoding(start) ?? unmarked);
}
