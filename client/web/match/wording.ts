import { plural, t } from '@lingui/core/macro';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Match, Room } from '../../../shared/protocol/room.ts';
import { seatName } from '../../../shared/protocol/seats.ts';
import { isAway } from '../ui/avatar.tsx';
import { isolate } from '../ui/name.tsx';
import type { GameScreen } from './game-screen.ts';
import { myTurn } from './my-seats.ts';

/** Empty only for a TV that everyone has left. */
export const hostName = ({ members, host }: Room) => members.find(({ id }) => id === host)?.name ?? '';

export const wordWaitForStart = (room: Room) =>
  hostName(room) ? t`Waiting for ${{ host: isolate(hostName(room)) }} to start` : t`Waiting for the players`;

/** The seat to move: this device's own, if it is among several. */
export function seatToMove(match: Match, mySeats: number[]): number | undefined {
  return (myTurn(match, mySeats) ?? match.waiting[0])?.seat;
}

export function wordTurn(room: Room, match: Match, mySeats: number[]): string {
  const seat = seatToMove(match, mySeats);
  // A game may hide who is waited for.
  if (seat === undefined) return t`Waiting for the players`;
  const name = isolate(seatName(room, seat));
  const isShared = mySeats.length > 1 || 'name' in (room.seats[seat] ?? {});
  if (mySeats.includes(seat)) return isShared ? t`Your turn, ${name}` : t`Your turn`;
  const count = match.waiting.length;
  if (count > 1) return plural(count, { one: 'Waiting for # player', other: 'Waiting for # players' });
  return isAway(room, seat) ? t`${name} is offline` : t`${name}’s turn`;
}

export function wordResult(room: Room, match: Match, screen: GameScreen<GameId> | undefined): string {
  const verdict = screen?.verdict?.(room, match);
  const [winner, ...others] = match.outcome?.winners ?? [];
  if (verdict) return verdict;
  if (winner === undefined) return match.resigned ? t`Nobody wins` : t({ message: 'Draw', context: 'result' });
  const [name, count] = [isolate(seatName(room, winner)), others.length];
  if (count === 0) return t`${name} wins`;
  if (count + 1 === room.seats.length) return t`Everyone wins`;
  return plural(count, { one: `${name} and # more win`, other: `${name} and # more win` });
}
