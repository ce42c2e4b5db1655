import { signal } from '@preact/signals';
import { keptMemberships, restoreMemberships } from '../device/memberships.ts';
import { api } from './server.ts';

/** Counts the times that the cookies have been consulted, after each of which there may be more memberships. */
export const cookieSyncs = signal(0);

let latest = Promise.resolve();

/** A reply changes only a few cookies. Where the browser refuses them, no fewer are pending the next time. */
async function exchange(renew?: string, pendingBefore = Infinity): Promise<void> {
  const { restored, pending } = await api.keepInCookies(
    keptMemberships().map(({ membership }) => membership),
    renew,
  );
  if (restored.length > 0) restoreMemberships(restored);
  if (pending > 0 && pending < pendingBefore) await exchange(undefined, pending);
}

/**
 * Copies this device's memberships into cookies, which outlast its storage, and takes back those that only they hold.
 * The cookie of the member `renew` starts its lifetime again.
 */
export function syncCookies(renew?: string): Promise<void> {
  return (latest = latest.then(async () => {
    // The next page or room tries again.
    await exchange(renew).catch(() => undefined);
    cookieSyncs.value++;
  }));
}

/** Resolves when the memberships are as complete as they will be. */
export const cookiesSynced = () => latest;
