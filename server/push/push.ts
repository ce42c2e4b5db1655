import type { PushMessage, Subscription } from '../../shared/protocol/push.ts';

/** One message on its way to one browser. */
export interface Push {
  subscription: Subscription;
  message: PushMessage;
  onGone(): void;
  isStillNews(): Promise<boolean>;
  /** A later push has a higher one. */
  number: number;
  /** How often its service has said to wait. */
  delays: number;
}
