// A pass is the secret in a link that you make yourself, which lets one more device be the same member.
import { limits } from '../../../shared/limits.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { hashSecret, issuedFor, issueToken } from '../model/credentials.ts';
import { findMember } from '../model/members.ts';
import type { RoomState, World } from '../model/state.ts';
import { comeBack } from './absence.ts';
import { returnHostsPlayer } from './claims.ts';

/** A new pass cancels the last for the same member. Without a member it is the operator's, for whoever is the host. */
export function offerPass(room: RoomState, pass: string, member: string | undefined, { date }: World): RoomState {
  if (member === undefined && !findMember(room, room.owner)) refuse('illegal', 'no-host');
  const others = room.passes.filter((offer) => offer.member !== member && offer.expiresAt > date);
  const expiresAt = date + (member === undefined ? limits.hostPassLifetimeMs : limits.passLifetimeMs);
  return { ...room, passes: [...others, { member, hash: hashSecret(pass), expiresAt }] };
}

/** Gives another device a token of its own for the member that the pass is for. */
export function redeemPass(before: RoomState, pass: string, key: string, world: World): RoomState {
  if (issuedFor(before, key, Object.keys(before.tokens))) return before;
  const hash = hashSecret(pass);
  const offer =
    before.passes.find((each) => each.hash === hash && each.expiresAt > world.date) ??
    refuse('unauthorized', 'link-spent');
  const { member = before.owner } = offer;
  const room = comeBack({ ...before, passes: before.passes.filter((each) => each !== offer) }, member, world);
  if (!findMember(room, member)) refuse('unauthorized', 'link-spent');
  return issueToken(offer.member === undefined ? returnHostsPlayer({ ...room, host: member }) : room, member, key);
}
