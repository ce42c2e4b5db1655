import type { Room } from '../../shared/protocol/room.ts';
import { mayAnswerClaim, playerName } from '../../shared/protocol/seats.ts';
import { isolate } from './sanitise.ts';

/** What this member is asked about players who change devices, and how to answer. */
export function claimNews(before: Room | undefined, room: Room, me: string): string[] {
  const questions = ({ members, players }: Room) => {
    const isOnline = (member: string) => members.some(({ id, online }) => id === member && online);
    const claims = members.flatMap(({ id, name: asker, claim }) => {
      if (!claim) return [];
      const [newcomer, name] = [isolate(asker), isolate(playerName(room, claim.player))];
      if (id === me)
        return claim.asked ? 'Waiting for somebody to confirm that.' : `If you are ${name}, type claim ${name}.`;
      if (!claim.asked || !mayAnswerClaim(room, me, isOnline)) return [];
      return `${newcomer} claims to be ${name} on a new device. Type confirm ${newcomer}, or deny ${newcomer}.`;
    });
    const moved = players
      .filter(({ formerMembers, left }) => !left && formerMembers?.includes(me))
      .map(({ name }) => isolate(name));
    return [...claims, ...moved.map((name) => `${name} plays on another device. To play here, type claim ${name}.`)];
  };
  const known = before ? questions(before) : [];
  return questions(room).filter((line) => !known.includes(line));
}
