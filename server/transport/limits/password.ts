import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { Limiter } from './limiter.ts';

/** Who may make a room: whoever has the server's password, or a permit that was issued for it. */
export interface PasswordCheck {
  /** Rejects unless the password, which is as it came, is right. Without one, the permit has to be. */
  require(given: { password: unknown; permit?: string }, address: string): Promise<void>;
  /** What a browser keeps in place of the password, on a server that has one. */
  permit(): Promise<string | undefined>;
}

/** Digests are of one length, so comparing them tells nothing. Keyboards differ in how they compose accents. */
const digestOf = (password: string) => createHash('sha256').update(password.trim().normalize('NFKC')).digest();

const isSame = (given: string, expected: string) =>
  given.length <= limits.passwordLength && timingSafeEqual(digestOf(given), digestOf(expected));

/** `permitKey` gives a secret that all nodes share. Without it, guesses at the password could be tested on a permit. */
export function passwordCheck(
  expected: string | undefined,
  limiter: Limiter,
  permitKey: () => Promise<string>,
): PasswordCheck {
  if (expected === undefined) return { require: () => Promise.resolve(), permit: () => Promise.resolve(undefined) };

  // It follows from the password, so a new password ends every permit and none has to be stored.
  const currentPermit = async () =>
    createHmac('sha256', await permitKey())
      .update(digestOf(expected))
      .digest('base64url');

  return {
    permit: currentPermit,
    async require({ password, permit }, address) {
      if (typeof password !== 'string' || password === '') {
        if (permit && isSame(permit, await currentPermit())) return;
        // Clients find out that there is a password by asking without one, so that is no guess.
        refuse('unauthorized', 'password-needed');
      }
      const isRight = isSame(password, expected);
      // A right one costs nothing, but past the limit it is refused too, or the guessing could go on.
      await limiter.chargeIfWrong('wrongPasswordsPerAddress', address, isRight);
      if (!isRight) refuse('unauthorized', 'wrong-password');
    },
  };
}
