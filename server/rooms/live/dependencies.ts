import type { PushMessage, Subscription } from '../../../shared/protocol/push.ts';
import type { Searches } from '../../bots/searches.ts';
import type { Dice } from '../../engine/definition.ts';
import type { Games } from '../../engine/game.ts';
import type { Store } from '../../store/store.ts';

export interface Clock {
  /** Runs evenly, and may lag the calendar. For deadlines and lifetimes. */
  now(): number;
  /** The calendar, which may jump. For what people read as a day or an age. */
  date(): number;
  /** Returns the way to cancel. */
  after(ms: number, action: () => void): () => void;
}

/** One message for one browser, about the decision that was open when it was made. */
export interface Push {
  subscription: Subscription;
  message: PushMessage;
  decision: number;
}

export interface Pushes {
  /** What a browser subscribes with. */
  publicKey(): Promise<string>;
  /** Refuses a subscription that nothing could be sent to. */
  check(subscription: Subscription): void;
  /** Returns at once, and never throws. */
  send(push: Push): void;
}

/** Everything impure that rooms use, so that a simulation can supply its own. */
export interface Dependencies {
  games: Games;
  store: Store;
  searches: Searches;
  /** Absent where no browser can join, as in the terminal's local play. */
  pushes?: Pushes;
  clock: Clock;
  /** Tells of each time that the process did not run. Returns the way to stop. */
  watchForFreezes?: (onThaw: (frozenSince: number) => void) => () => void;
  dice: Dice;
  log: Record<
    'debug' | 'warn' | 'error',
    (facts: { room?: string; game?: string; err?: unknown }, message: string) => void
  >;
  /** No history is added once all rooms' attachments, history among them, take this much. */
  historyBytes?: number;
  /** The least time that a bot seems to think, in place of each game's natural pause. */
  botDelayMs?: number;
}

/** How long to wait before trying again what the server does by itself. */
export const RETRY_MS = 1000;
