import { useEffect } from 'preact/hooks';

/** Calls the first render's `save` every so often, and as the player turns to another tab or the phone goes to sleep. */
export function useAutosave(save: (isLeaving: boolean) => void, everyMs: number): void {
  useEffect(() => {
    const timer = setInterval(() => save(false), everyMs);
    const leave = () => save(true);
    addEventListener('blur', leave);
    document.addEventListener('visibilitychange', leave);
    return () => {
      clearInterval(timer);
      removeEventListener('blur', leave);
      document.removeEventListener('visibilitychange', leave);
    };
  }, []);
}
