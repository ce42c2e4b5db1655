import type { RoomUpdate, Texts } from '../store.ts';
import type { Entry } from './recent-parts.ts';

/** Commits end to end in one flat list, which passes between threads at a fraction of the cost of their objects. */
export type Batch = (string | number | null)[];

export interface Commit {
  code: string;
  expectedSeq: number;
  seq: number;
  expiresAt: number;
  head: string;
  /** All but the head. */
  parts: Entry[];
  attachments: Entry[];
}

function packTexts(batch: Batch, texts: Texts, except?: string): void {
  for (const name in texts) if (name !== except) batch.push(name, texts[name] ?? '');
  batch.push(null);
}

export function packCommit(batch: Batch, code: string, expectedSeq: number, change: RoomUpdate): void {
  batch.push(code, expectedSeq, change.seq, change.expiresAt, change.parts.head);
  packTexts(batch, change.parts, 'head');
  packTexts(batch, change.attachments ?? {});
}

export function unpackCommits(batch: Batch): Commit[] {
  let at = 0;
  const text = () => batch[at++] as string;
  const number = () => batch[at++] as number;
  function entries(): Entry[] {
    const found: Entry[] = [];
    while (batch[at] !== null) found.push([text(), text()]);
    at++;
    return found;
  }
  const commits: Commit[] = [];
  while (at < batch.length) {
    commits.push({
      code: text(),
      expectedSeq: number(),
      seq: number(),
      expiresAt: number(),
      head: text(),
      parts: entries(),
      attachments: entries(),
    });
  }
  return commits;
}
