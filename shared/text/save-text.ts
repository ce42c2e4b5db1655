import { limits } from '../limits.ts';
import { decodeFile } from './decode.ts';
import { checkSaveSize, withoutIndentation } from './save-size.ts';

const OPENING_BRACE = 0x7b;

/** The largest that a file with this start can be. */
export const mostSaveBytes = (start: Uint8Array) =>
  start.includes(OPENING_BRACE) ? limits.indentedSaveBytes : limits.saveFileBytes;

/** The text of a save file, in any encoding that the manual lists. */
export function decodeSaveBytes(bytes: Uint8Array): string {
  checkSaveSize(bytes.length, mostSaveBytes(bytes));
  return withoutIndentation(decodeFile(bytes));
}
