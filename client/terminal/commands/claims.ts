import { claimsToAnswer, undisputed } from '../../../shared/protocol/claims.ts';
import { onlineIn } from '../claim-news.ts';
import type { Session } from '../session.ts';
import { plainAnswer } from '../wording.ts';
import type { Command } from './command.ts';
import { findNamed, findPerson, namedMember, namedPerson } from './naming.ts';

const answer = (word: string, accept: boolean, about: string): Command => ({
  usage: `${word} NAME`,
  about,
  listed: ({ room }) => room.members.some(({ claim }) => claim?.asked),
  async run(session, name) {
    const { room, backend } = session;
    const claims = claimsToAnswer(room, backend.member, onlineIn(room));
    const meansAll = plainAnswer(name) === 'all' && !findNamed(room.members, name) && claims.length > 0;
    if (!meansAll) return session.send({ type: 'answer-claim', member: namedMember(room, name), accept });
    for (const { member, player } of accept ? undisputed(claims) : claims) {
      await session.send({ type: 'answer-claim', member, player, accept });
    }
  },
});

/** Someone who has made way is not in the room's view, but the server can name them. */
async function namedAbsent({ room, backend }: Session, name: string): Promise<string> {
  if (findPerson(room, name)) return namedPerson(room, name);
  const suggested = room.members.find(({ id }) => id === backend.member)?.claim;
  const absent = [
    ...(suggested?.name ? [{ ...suggested, name: suggested.name }] : []),
    ...((await backend.absent?.()) ?? []),
  ];
  return findNamed(absent, name)?.player ?? namedPerson(room, name);
}

export const claimCommands: Command[] = [
  {
    usage: 'claim NAME',
    about: `say "That's me" of a player who is offline, or take back one who has moved from here`,
    async run(session, name) {
      const wasHere = findPerson(session.room, name)?.formerMembers?.includes(session.backend.member);
      const player = await namedAbsent(session, name);
      return session.send({ type: wasHere ? 'reclaim-player' : 'claim-player', player });
    },
  },
  answer('confirm', true, 'let them back as the player whom they claim to be; or confirm all'),
  answer('deny', false, 'turn their claim down'),
];
