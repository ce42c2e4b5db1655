import { useEffect } from 'preact/hooks';

/** Keeps the screen on while `wanted`, where the browser allows it: not on plain HTTP, nor on a low battery. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go whenever the page is hidden.
    const hold = () => {
      if (!document.hidden) held = navigator.wakeLock.request('screen').catch(() => undefined);
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void held?.then((lock) => lock?.release());
    };
  }, [wanted]);
}
