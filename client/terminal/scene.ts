import type { Manifest } from '../../shared/games/catalogue.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { seatName, seatsOf } from '../../shared/protocol/seats.ts';
import { terminalGameOf } from './games/index.ts';
import type { Scene } from './games/terminal-game.ts';
import { isolate } from './sanitise.ts';
import type { Terminal } from './terminal.ts';
import type { Backend } from './backend.ts';

export function sceneOf(
  room: Room,
  manifest: Manifest,
  { member, server }: Backend,
  { paint, width }: Terminal,
): Scene | undefined {
  if (!room.match) return undefined;
  const name = (seat: number) => isolate(seatName(room, seat));
  return {
    manifest,
    room,
    match: room.match,
    mine: seatsOf(room.seats, member),
    isHost: room.host === member,
    local: !server,
    paint,
    width,
    name,
  };
}

/** The seat at this keyboard that is to move, if any. */
export function myTurn(scene: Scene) {
  if (terminalGameOf(scene.manifest).automatic?.(scene)) return undefined;
  return scene.match.waiting.find(({ seat }) => scene.mine.includes(seat));
}

/** A seat at this keyboard that has voted in the open vote, with the choices that it had. */
export function ballotCast({ match: { closable, waiting, resigned }, mine }: Scene) {
  const seat = mine.findLast((each) => !resigned?.includes(each) && waiting.every((open) => open.seat !== each));
  return closable && waiting[0] && seat !== undefined ? { seat, moves: waiting[0].moves } : undefined;
}

/** A takeback that someone at this keyboard has to answer. */
export function requestForMe({ match: { request }, mine }: Scene) {
  return request && mine.some((seat) => seat !== request.seat) ? request : undefined;
}

export function memberName({ members }: Room, member: string): string {
  return isolate(members.find(({ id }) => id === member)?.name ?? 'Someone');
}
