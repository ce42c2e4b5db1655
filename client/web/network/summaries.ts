import { matters } from '../../../shared/protocol/matters.ts';
import type { Summary } from '../../../shared/protocol/summary.ts';
import { amendMembership, forget, playerMemberships } from '../device/memberships.ts';
import { api } from './server.ts';
import { withShownName } from '../language/shown-names.ts';

export interface KnownRooms {
  /** The server's clock when it last answered. */
  now: number;
  /** By member. */
  summaries: Record<string, Summary | undefined>;
}

const withShownNames = (room: Summary): Summary => ({ ...room, players: room.players.map(withShownName) });

/** Asks how this device's rooms stand, and forgets those that it is no longer in. */
export async function refreshRooms(known: KnownRooms['summaries'] = {}): Promise<KnownRooms> {
  const memberships = playerMemberships().map(({ membership }) => membership);
  const { now, rooms } = await api.summarise(
    memberships.map(({ code, member, token }) => ({ code, token, seq: known[member]?.seq })),
  );
  const summaries: KnownRooms['summaries'] = {};
  for (const [place, membership] of memberships.entries()) {
    const answer = rooms[place];
    if (answer === 'gone') forget(membership);
    else summaries[membership.member] = typeof answer === 'object' ? withShownNames(answer) : known[membership.member];
    if (typeof answer !== 'object') continue;
    amendMembership(membership, {
      game: answer.game,
      name: answer.name,
      matters: matters(answer),
    });
  }
  return { now, summaries };
}
