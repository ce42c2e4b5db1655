import { clientReason } from './client-reason.ts';
import { complain } from '../protocol/errors.ts';
import { limits } from '../limits.ts';

/** `most` can be raised for JSON, whose indentation does not count. */
export function checkSaveSize(bytes: number, most: number = limits.saveFileBytes): void {
  if (bytes > most) complain('invalid', clientReason('file-too-large', { most: limits.saveFileBytes / 1024 }));
}

/** Text is as large as its UTF-8. */
export function checkSaveTextSize(text: string): void {
  checkSaveSize(text.length);
  checkSaveSize(new TextEncoder().encode(text).length);
}

/** A title may stand above it. */
export const JSON_START = /^[ \t]*[{[]/m;

/** Indented JSON, such as a replay from Kaggle, is mostly spaces. It fits in a save file's size without them. */
export const withoutIndentation = (text: string) => (JSON_START.test(text) ? text.replace(/^[ \t]+/gm, '') : text);
