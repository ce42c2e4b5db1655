import { claimOf, claimsToAnswer, type Claim } from '../../shared/protocol/claims.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { isolate } from './sanitise.ts';
import { memberName } from './scene.ts';

export const onlineIn = (room: Room) => (member: string) =>
  room.members.some(({ id, online }) => id === member && online);

function ownClaim(room: Room, claim: Claim): string {
  const name = isolate(claim.name);
  const owner = room.owner ?? room.host;
  if (!claim.asked) return `If you are ${name}, type claim ${name}.`;
  if (claim.from !== owner) return `Waiting for ${memberName(room, owner)} to confirm that. You can quit meanwhile.`;
  const command = `parlour rooms host ${room.code}`;
  return `"That's me" cannot make you the host. For that, ask whoever runs the server for a link from: ${command}`;
}

/** What this member is asked about players who change devices, and how to answer. */
export function claimNews(before: Room | undefined, room: Room, me: string): string[] {
  const questions = (shown: Room) => {
    const { members, players } = shown;
    const own = members.flatMap((member) => (member.id === me && claimOf(shown, member)) || []);
    const others = claimsToAnswer(shown, me, onlineIn(shown));
    const claims = [
      ...own.map((claim) => ownClaim(shown, claim)),
      ...others.map((claim) => {
        const [asker, name] = [isolate(claim.asker), isolate(claim.name)];
        return `${asker} claims to be ${name} on a new device. Type confirm ${asker}, or deny ${asker}.`;
      }),
      ...(others.length > 1 ? ['To let them all back, type confirm all.'] : []),
    ];
    const moved = players
      .filter(({ formerMembers, left }) => !left && formerMembers?.includes(me))
      .map(({ name }) => isolate(name));
    return [...claims, ...moved.map((name) => `${name} plays on another device. To play here, type claim ${name}.`)];
  };
  const known = before ? questions(before) : [];
  return questions(room).filter((line) => !known.includes(line));
}
