import { signal } from '@preact/signals';
import { restoreMemberships, keptMemberships } from '../device/memberships.ts';
import { api } from './server.ts';

/** Counts the times that the cookies have been consulted, after each of which there may be more memberships. */
export const cookieSyncs = signal(0);

let latest = Promise.resolve();

/** Copies this device's memberships into cookies, which outlast its storage, and takes back those that only they hold. */
export function syncCookies(): Promise<void> {
  return (latest = latest.then(async () => {
    // The next page or room tries again.
    const answer = await api
      .keepInCookies(keptMemberships().map(({ membership }) => membership))
      .catch(() => undefined);
    if (answer?.restored.length) restoreMemberships(answer.restored);
    cookieSyncs.value++;
  }));
}

/** Resolves when the memberships are as complete as they will be. */
export const cookiesSynced = () => latest;
