import { refuse } from '../../../shared/text/refuse.ts';
import type { Dependencies } from './dependencies.ts';

export const noSuchRoom = (): never => refuse('not-found', 'no-such-room');

/** The cause is for the operator's log. Players need only know to wait. */
export function storeFailure(error: unknown, room: string | undefined, log: Dependencies['log']): never {
  log.warn({ room }, `The store failed: ${error instanceof Error ? error.message : String(error)}`);
  return refuse('unavailable', 'store-down');
}
