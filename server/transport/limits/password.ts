import { createHash, timingSafeEqual } from 'node:crypto';
import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { Limiter } from './limiter.ts';

/** Rejects unless `given`, which is as it came, lets that address make a room. */
export type PasswordCheck = (given: unknown, address: string) => Promise<void>;

/** Digests are of one length, so comparing them tells nothing. Keyboards differ in how they compose accents. */
const digestOf = (password: string) => createHash('sha256').update(password.trim().normalize('NFKC')).digest();

export function passwordCheck(password: string | undefined, limiter: Limiter): PasswordCheck {
  if (password === undefined) return () => Promise.resolve();
  const expected = digestOf(password);

  return async (given, address) => {
    // Clients find out that there is a password by asking without one, so that is no guess.
    if (typeof given !== 'string' || given === '') refuse('unauthorized', 'password-needed');
    const isRight = given.length <= limits.passwordLength && timingSafeEqual(digestOf(given), expected);
    // A right one costs nothing, but past the limit it is refused too, or the guessing could go on.
    await limiter.chargeIfWrong('wrongPasswordsPerAddress', address, isRight);
    if (!isRight) refuse('unauthorized', 'wrong-password');
  };
}
