// Goes by who is out in Wolves at the Door, and so trusts nothing of how channels are worked out.
import type { State } from '../../server/games/wolves-at-the-door/state.ts';
import type { RoomState } from '../../server/rooms/model/state.ts';
import type { Chat } from '../../shared/protocol/messages.ts';
import type { World } from './world.ts';

function playersOut({ game, tables }: RoomState): string[] {
  if (game.id !== 'wolves-at-the-door') return [];
  return tables.flatMap(({ seats, match }) => {
    const alive = match && !match.facts.outcome ? (match.position.state as State).alive : [];
    return seats.filter((_, seat) => alive[seat] === false).map(({ player }) => player);
  });
}

const plays = ({ players }: RoomState, member: string, ids: string[]) =>
  players.some((player) => player.member === member && !player.left && ids.includes(player.id));

/** A private message is from someone who was out, and reaches only a device that has since had such a player. */
export function checkChatHeard(world: World, states: RoomState[], member: string, chat: Chat): void {
  if (chat.channel !== 'out') return;
  world.privateChats++;
  // A private message has the number of its commit.
  const since = states.slice(chat.n - 1);
  const out = playersOut(since[0]);
  world.require(
    plays(since[0], chat.member, out) && since.some((room) => plays(room, member, out)),
    () => `${member} was sent ${JSON.stringify(chat)}`,
  );
}

export function checkSilence(
  room: RoomState,
  before: RoomState | undefined,
  require: (holds: boolean, rule: string) => void,
): void {
  const said = room.chat.at(-1)?.n === before?.chat.at(-1)?.n ? undefined : room.chat.at(-1);
  if (said && !said.notice) require(!plays(room, said.member, playersOut(room)), 'nobody who is out talks to the room');
}
