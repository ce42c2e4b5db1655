import { createHash } from 'node:crypto';

export const digestOf = (contents: string | Uint8Array) =>
  createHash('sha256').update(contents).digest('hex').slice(0, 12);
