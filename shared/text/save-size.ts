import { clientReason } from './client-reason.ts';
import { refuse } from '../protocol/errors.ts';
import { limits } from '../limits.ts';

/** Lets a caller turn a file down by its size alone, without reading it. */
export function checkSaveSize(bytes: number): void {
  if (bytes > limits.saveFileBytes)
    refuse('invalid', clientReason('file-too-large', { most: limits.saveFileBytes / 1024 }));
}

/** Text is as large as its UTF-8. */
export function checkSaveTextSize(text: string): void {
  checkSaveSize(text.length);
  checkSaveSize(new TextEncoder().encode(text).length);
}
