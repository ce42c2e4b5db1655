import { createApi } from '../../client/connection/api.ts';
import { connect, type RoomListener } from '../../client/connection/connection.ts';
import { keptMemberships } from '../../client/terminal/kept-memberships.ts';
import { cannotJoin, type RoomLink } from '../../client/terminal/room-link.ts';
import { endsMembership, Refusal, type Problem } from '../../shared/protocol/errors.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import { limits } from '../games/connect-four/arena/limits.ts';
import { requirePython, type Agent } from '../games/connect-four/arena/agent.ts';
import { RoomPlayer } from '../games/connect-four/arena/room-player.ts';
import { startThreads } from '../games/connect-four/arena/threads.ts';
import { exitOnSignals, printLines } from './agents.ts';

interface Joining {
  agent: Agent;
  name: string;
  /** Where memberships are remembered. */
  folder: string;
}

/** Plays until the membership ends, and says why it did. */
function stay({ server, proxyHeaders }: RoomLink, membership: Membership, agent: Agent, onEntry: () => void) {
  return new Promise<{ problem: Problem; hasEntered: boolean }>((resolve) => {
    let hasEntered = false;
    let clockOffset = 0;
    const player = new RoomPlayer({
      agent,
      member: membership.member,
      moveMs: limits.agentMoveInRoomMs,
      threads: startThreads(1),
      send: (intent) => connection.send(intent),
      print: printLines,
      serverNow: () => performance.now() + clockOffset,
    });
    const listener: RoomListener = {
      welcome: ({ now }) => (clockOffset = now - performance.now()),
      room(room, first) {
        if (!hasEntered) onEntry();
        hasEntered = true;
        player.see(room, first);
      },
      ended: (problem) => resolve({ problem, hasEntered }),
    };
    const connection = connect(server, membership, listener, proxyHeaders);
  });
}

/** Run again under the same name, it returns to the same seat, so an agent can be mended during a tournament. */
export async function joinAsAgent(link: RoomLink, { agent, name, folder }: Joining): Promise<void> {
  const { server, code, pass, proxyHeaders } = link;
  requirePython([agent]);
  exitOnSignals();
  const api = createApi(server, proxyHeaders);
  const memberships = keptMemberships(folder);
  const play = (membership: Membership) =>
    stay(link, membership, agent, () => {
      memberships.keep({ server, membership, name });
      printLines([`${name} is in room ${code}, and plays whenever it has a seat. Ctrl-C stops it.`]);
    });

  await api.preview(code).catch(cannotJoin(link));
  const kept = pass ? undefined : memberships.find(server, code, name);
  let end = kept && (await play(kept.membership));
  if (!end || (!end.hasEntered && endsMembership(end.problem))) {
    if (kept) memberships.forget(kept.membership);
    end = await play(await (pass ? api.redeemPass(code, pass) : api.joinRoom(code, { name })).catch(cannotJoin(link)));
  }
  throw new Refusal(end.problem.code, end.problem.message);
}
