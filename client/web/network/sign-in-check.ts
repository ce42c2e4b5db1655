import { signal } from '@preact/signals';
import { api } from './server.ts';

const CHECK_EVERY_MS = 5000;

/** A browser does not say why a socket failed to connect, so a plain request finds out if a proxy wants a sign-in. */
export function createSignInCheck() {
  const isNeeded = signal(false);
  let mayCheckAt = 0;

  return {
    isNeeded,
    async failedToConnect() {
      if (performance.now() < mayCheckAt) return;
      const next = (mayCheckAt = performance.now() + CHECK_EVERY_MS);
      const answer = await api.needsSignIn();
      // Unless the link has come back meanwhile, or a later check has begun.
      if (mayCheckAt === next) isNeeded.value = answer;
    },
    connected() {
      mayCheckAt = 0;
      isNeeded.value = false;
    },
  };
}
