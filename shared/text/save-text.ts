import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { checkSaveSize } from './save-size.ts';

const detectEncodings = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** The text of a save file, whichever way an editor has encoded it. The detector is large, so import this on demand. */
export function decodeSaveBytes(bytes: Uint8Array): string {
  checkSaveSize(bytes.length);
  const { encoding } = detect(bytes, { detectEncodings });
  // The decoder has no name of its own for UTF-8 with a byte-order mark.
  return iconv.decode(bytes, encoding?.replace('-SIG', '') ?? 'utf-8');
}
