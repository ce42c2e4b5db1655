import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Membership } from '../../shared/http.ts';
import type { RoomState } from './state.ts';

export const randomKey = () => randomBytes(16).toString('hex');

/** Everything that a request makes follows from its key, so a repeated request makes the same again. */
export const derive = (key: string, purpose: string) => createHmac('sha256', key).update(purpose).digest();

export const membershipFor = (key: string, code: string): Membership => ({
  code,
  member: derive(key, `member ${code}`).toString('hex', 0, 6),
  token: derive(key, `token ${code}`).toString('hex', 0, 16),
});

/** Secrets are random and long, so a fast hash is enough. */
export const hashSecret = (secret: string) => createHash('sha256').update(secret).digest().toString('base64url', 0, 18);

export function memberWithToken({ tokens }: RoomState, token: string): string | undefined {
  const hash = hashSecret(token);
  return Object.keys(tokens).find((member) => tokens[member]?.includes(hash));
}
