// "That's me", as the server and both clients read it.
import type { Member, Room } from './room.ts';

/** As much of a room as says who may answer. */
interface People extends Pick<Room, 'host' | 'owner' | 'players' | 'queue'> {
  members: Omit<Member, 'online'>[];
}

export interface Claim {
  /** The member who asks, and what they are called meanwhile. */
  member: string;
  asker: string;
  /** Who they say they are. */
  player: string;
  name: string;
  /** The member who has that player now, unless they have made way. */
  from?: string;
  asked: boolean;
}

export function claimOf({ players }: People, { id, name: asker, claim }: People['members'][number]): Claim | undefined {
  const player = claim && players.find((each) => each.id === claim.player && !each.left);
  const name = player?.name ?? claim?.name;
  if (!claim || name === undefined) return undefined;
  return { member: id, asker, player: claim.player, name, from: player?.member, asked: !!claim.asked };
}

/** The host, or while the host is away, a stand-in or anyone with a seat, unless they are a stranger. */
export function mayAnswerClaim(room: People, member: string, isOnline: (member: string) => boolean): boolean {
  const { host, owner = host, members, players, queue } = room;
  if (member === owner) return true;
  if (members.some(({ id, stranger }) => id === member && stranger)) return false;
  const isSeated = players.some((player) => player.member === member && !player.left && !queue.includes(player.id));
  return member === host || (isSeated && !isOnline(host));
}

/** Those that `member` could confirm now, whether or not whoever asked is still online. */
export function claimsToAnswer(
  room: People & Pick<Room, 'match'>,
  member: string,
  isOnline: (member: string) => boolean,
): Claim[] {
  if (room.match?.secret || !mayAnswerClaim(room, member, isOnline)) return [];
  return room.members
    .flatMap((each) => claimOf(room, each) ?? [])
    .filter(({ asked, member: asker, from = '' }) => asked && asker !== member && !isOnline(from));
}

/** Where two devices claim one player, somebody has to choose. */
export const undisputed = (claims: Claim[]) =>
  claims.filter((claim) => claims.every((other) => other === claim || other.player !== claim.player));
