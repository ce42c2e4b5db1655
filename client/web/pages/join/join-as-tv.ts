import { Refusal } from '../../../../shared/protocol/errors.ts';
import type { Membership } from '../../../../shared/protocol/routes.ts';
import { admitOnce, forget, tabMembership, keptMemberships } from '../../device/memberships.ts';
import { api } from '../../network/server.ts';

/** On a member's device the TV is theirs, and leaves when they do. */
export async function joinAsTv(code: string): Promise<Membership> {
  const restored = keptMemberships().find(({ membership, tv }) => tv && membership.code === code);
  if (restored) return restored.membership;
  const opener =
    tabMembership(code) ?? keptMemberships().find(({ membership, tv }) => !tv && membership.code === code)?.membership;
  try {
    return await admitOnce(`tv/${code}`, (key) => api.joinRoom(code, { tv: true, openedBy: opener?.token }, key));
  } catch (error) {
    if (!opener || !(error instanceof Refusal) || error.code !== 'unauthorized') throw error;
    forget(opener);
    return joinAsTv(code);
  }
}
