import { muted, notifying } from './preferences.ts';
import { playSound } from './sounds.ts';

const TAG = 'turn';

export const canNotify = 'Notification' in window && 'serviceWorker' in navigator;

/** Phones show notifications only through a service worker. Ours does nothing else. */
export async function allowNotifications(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== 'granted') return false;
  await navigator.serviceWorker.register('notifications.js');
  return true;
}

async function notifier() {
  const isAllowed = canNotify && notifying.value && Notification.permission === 'granted';
  return isAllowed ? navigator.serviceWorker.getRegistration() : undefined;
}

export async function alertTurn(body: string): Promise<void> {
  playSound('turn');
  // Before the first touch, a browser refuses to vibrate and logs an error.
  const mayVibrate = 'vibrate' in navigator && (navigator as Partial<Navigator>).userActivation?.hasBeenActive;
  if (mayVibrate && !muted.value) navigator.vibrate(80);
  if (!document.hidden) return;
  await (
    await notifier()
  )?.showNotification('Your turn', { body, tag: TAG, icon: 'icon-192.png', data: location.href });
}

export async function clearTurnAlert(): Promise<void> {
  for (const shown of (await (await notifier())?.getNotifications({ tag: TAG })) ?? []) shown.close();
}
