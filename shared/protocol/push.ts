import { z } from 'zod';
import type { GameId } from '../games/catalogue.ts';
import { limits } from '../limits.ts';

const base64url = (bytes: number, error: string) =>
  z.string().regex(new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`), error);

const address = (error: string) => z.url({ protocol: /^https?$/, error }).max(limits.pushAddressLength, error);

/** What a browser's `PushSubscription.toJSON()` gives, and where the page came from. */
export const subscriptionSchema = z.object({
  endpoint: address(`An endpoint is a web address of at most ${limits.pushAddressLength} characters.`),
  keys: z.object({
    p256dh: base64url(65, 'p256dh is a public key of 65 bytes, in base64url.'),
    auth: base64url(16, 'auth is a secret of 16 bytes, in base64url.'),
  }),
  site: address("A site is the page's origin.").optional(),
});

export type Subscription = z.output<typeof subscriptionSchema>;

/** All that a push carries. The device has the words for it. */
export interface PushMessage {
  /** `start`: the member's match has begun, and it is not their turn yet. */
  type: 'turn' | 'start';
  code: string;
  game: GameId;
  member: string;
}
