import { createHash, createHmac, randomBytes } from 'node:crypto';
import { limits } from '../../../shared/limits.ts';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { pastMemberWithHash } from './past.ts';
import type { RoomState } from './state.ts';

export const randomKey = () => randomBytes(16).toString('hex');

/** Everything that a request makes follows from its key, so a repeated request makes the same again. */
export const derive = (key: string, purpose: string) => createHmac('sha256', key).update(purpose).digest();

export const memberIdFor = (key: string, code: string) => derive(key, `member ${code}`).toString('hex', 0, 6);

/** Secrets are random and long, so a fast hash is enough. */
export const hashSecret = (secret: string) => createHash('sha256').update(secret).digest().toString('base64url', 0, 18);

/** A `seq` comes only once, so a key that is used again never brings back a token that was ended. */
const tokenFor = (key: string, code: string, seq: number) =>
  derive(key, seq === 0 ? `token ${code}` : `token ${code} ${seq}`).toString('hex', 0, 16);

export function issueToken(room: RoomState, member: string, key: string): RoomState {
  const token = { hash: hashSecret(tokenFor(key, room.code, room.seq)), seq: room.seq };
  const devices = [...(room.tokens[member] ?? []), token].slice(-limits.devicesPerMember);
  return { ...room, tokens: { ...room.tokens, [member]: devices } };
}

/** What was issued for this key to one of `members`, if it still works. */
export function issuedFor(
  { code, tokens }: Pick<RoomState, 'code' | 'tokens'>,
  key: string,
  members: string[],
): Membership | undefined {
  for (const member of members) {
    for (const { hash, seq } of tokens[member] ?? []) {
      const token = tokenFor(key, code, seq);
      if (hashSecret(token) === hash) return { code, member, token };
    }
  }
  return undefined;
}

/** They may have made way. */
export function memberWithToken(room: RoomState, token: string): string | undefined {
  const { tokens } = room;
  const hash = hashSecret(token);
  const present = Object.keys(tokens).find((member) => tokens[member]?.some((each) => each.hash === hash));
  return present ?? pastMemberWithHash(room, hash)?.member.id;
}

export const notAMember = (): never => refuse('unauthorized', 'not-a-member');

export const identify = (room: RoomState, token: string) => memberWithToken(room, token) ?? notAMember();
