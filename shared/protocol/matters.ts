// Which rooms a device keeps when its list is full. The page and the cookies go by the same rule.
import { limits } from '../limits.ts';
import type { Summary } from './summary.ts';

type Glance = Pick<Summary, 'member' | 'players' | 'match' | 'inTournament' | 'lasting'>;

export const isFinished = ({ match, inTournament }: Glance) => !!match?.outcome && !inTournament;

export const hasCompany = ({ players, member }: Glance) =>
  players.some((player) => player.member && player.member !== member && !player.left);

/** People have played each other there, or are about to. */
export const matters = (room: Glance) => !!room.lasting || (hasCompany(room) && !isFinished(room));

/** `rooms` has the latest first. The oldest that do not matter go first; one that is not known about may matter. */
export function withinDeviceLimit<Kept extends { matters?: boolean }>(rooms: Kept[]): Kept[] {
  const isSpare = (room: Kept) => room.matters === false;
  const staying = [...rooms.filter((room) => !isSpare(room)), ...rooms.filter(isSpare)].slice(0, limits.roomsPerDevice);
  return rooms.filter((room) => staying.includes(room));
}
