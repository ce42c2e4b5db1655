import type { SaveSummary } from '../../../shared/protocol/routes.ts';

/** A file that the server has read and found good. */
export interface Save extends SaveSummary {
  text: string;
}
