import { limits } from '../../shared/limits.ts';
import { holderOf } from '../../shared/seats.ts';
import { gameOf } from '../games/index.ts';
import { updateScoreboard } from './scoreboard.ts';
import { copyRoom, type RoomState } from './state.ts';
import { updateSeniority } from './table.ts';

function updateDeadline(before: RoomState, after: RoomState, now: number): RoomState {
  const { match, settings, seats } = after;
  if (!match || (settings.turnSeconds === null && match.deadline === undefined)) return after;
  const people = gameOf(after.game)
    .waiting(match.state)
    .filter(({ seat }) => holderOf(seats[seat]) !== undefined);
  const isSameWait =
    match.decision === before.match?.decision &&
    settings.turnSeconds === before.settings.turnSeconds &&
    people.every(({ seat }) => seats[seat] === before.seats[seat]);
  if (isSameWait && people.length > 0) return after;
  const deadline = settings.turnSeconds !== null && people.length > 0 ? now + settings.turnSeconds * 1000 : undefined;
  return { ...after, match: { ...match, deadline } };
}

/** Moves in steps of a thirtieth of the lifetime, so that most commits leave the store's expiry index alone. */
export function expiryOf({ entered, expiresAt }: RoomState, now: number): number {
  const lifetime = entered ? limits.idleRoomMs : limits.unenteredRoomMs;
  const isInStep = expiresAt >= now + lifetime && expiresAt <= now + 2 * lifetime;
  return isInStep ? expiresAt : Math.round(now + lifetime + lifetime / 30);
}

/** What follows from any change, whoever made it: the room as it is to be stored. */
export function settle(before: RoomState, changed: RoomState, now: number): RoomState {
  const after = copyRoom(updateDeadline(before, updateScoreboard(before, updateSeniority(before, changed)), now));
  after.seq = before.seq + 1;
  after.expiresAt = expiryOf(after, now);
  return after;
}
