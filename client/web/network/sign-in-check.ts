import { signal } from '@preact/signals';
import { api } from './server.ts';

const CHECK_EVERY_MS = 5000;

/** A browser does not say why a socket failed to connect, so a plain request finds out if a proxy wants a sign-in. */
export function createSignInCheck() {
  const isNeeded = signal(false);
  let latest: object | undefined;
  let mayCheckAt = 0;

  return {
    isNeeded,
    async failedToConnect() {
      if (performance.now() < mayCheckAt) return;
      mayCheckAt = performance.now() + CHECK_EVERY_MS;
      const check = (latest = {});
      const answer = await api.needsSignIn();
      if (check === latest) isNeeded.value = answer;
    },
    connected() {
      latest = undefined;
      mayCheckAt = 0;
      isNeeded.value = false;
    },
  };
}
