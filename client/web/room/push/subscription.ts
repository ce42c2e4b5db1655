import { t } from '@lingui/core/macro';
import type { Membership } from '../../../../shared/protocol/routes.ts';
import type { Subscription } from '../../../../shared/protocol/push.ts';
import { shownCode } from '../../device/hidden-code.ts';
import { playerMemberships } from '../../device/memberships.ts';
import { deviceStorage } from '../../device/storage.ts';
import { registerWorker } from '../../device/turn-alert.ts';
import { gameTitle } from '../../language/game-title.ts';
import { gameIds } from '../../language/games.ts';
import { api } from '../../network/server.ts';

/** The server has no translations, so the worker is left the words. It fills in `%code`. */
async function leaveWords(): Promise<void> {
  const code = shownCode('%code');
  const { lang, dir } = document.documentElement;
  const titles = { turn: t`Your turn`, start: t`Your game has started` };
  const bodies = Object.fromEntries(gameIds.map((id) => [id, t`${{ game: gameTitle(id) }} in room ${code}`]));
  const cache = await caches.open('parlour');
  await cache.put('notification-words', new Response(JSON.stringify({ titles, bodies, lang, dir })));
}

const bytesOf = (base64url: string) =>
  Uint8Array.from(atob(base64url.replace(/-/g, '+').replace(/_/g, '/')), (letter) => letter.charCodeAt(0));

/** A room that has closed, or cannot be reached, is put right when it is next opened. */
async function tellOtherRooms({ token }: Membership, subscription: Subscription | null): Promise<void> {
  const others = playerMemberships().filter(({ membership }) => membership.token !== token);
  await Promise.allSettled(others.map(({ membership }) => api.setPush(membership, subscription)));
}

/** Safe to repeat. A new subscription goes to all of the device's rooms. */
export async function subscribe(membership: Membership): Promise<void> {
  const [key] = await Promise.all([api.pushKey().then(bytesOf), registerWorker(), leaveWords()]);
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  const isCurrent = !!old && new Uint8Array(old.options.applicationServerKey ?? []).join() === key.join();
  if (!isCurrent) await old?.unsubscribe();
  const current = isCurrent ? old : await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const subscription = { ...(current.toJSON() as Subscription), site: location.origin };
  await api.setPush(membership, subscription);
  // The browser may have changed it by itself, at a time when the worker could not tell the server.
  if (isCurrent && deviceStorage.read('push-endpoint') === subscription.endpoint) return;
  void tellOtherRooms(membership, subscription).then(() => deviceStorage.write('push-endpoint', subscription.endpoint));
}

export async function unsubscribe(membership: Membership): Promise<void> {
  const subscription = await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  await Promise.all([api.setPush(membership, null), tellOtherRooms(membership, null)]);
}
