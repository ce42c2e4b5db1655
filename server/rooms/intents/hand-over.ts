import { refuse } from '../../../shared/text/refuse.ts';
import { announce } from '../model/chat.ts';
import { requireHost, requireTrustedHost } from '../model/members.ts';
import { addBot, memberOf } from '../model/players.ts';
import { claimantOf, playerIn, requireOneSeatEach, reseat } from '../model/seats.ts';
import type { RoomState, SeatState } from '../model/state.ts';
import { hasSecrets, isRunning, tableAt, tableNumberOf, withTable } from '../model/tables.ts';
import type { Handlers } from './handler.ts';
import { requireBotOfGame, requireUnseated, seatAt } from './seating.ts';

/** The seat with `player` in it. Those who lost it after they did have no claim against them. */
function takenBy(player: string, keptFor: string[] = []): SeatState {
  const earlier = keptFor.includes(player) ? keptFor.slice(0, keptFor.indexOf(player)) : keptFor;
  return earlier.length > 0 ? { player, keptFor: earlier } : { player };
}

/** The match goes on with the new player. A request was between the earlier ones, so it lapses. */
export function replacePlayer(
  before: RoomState,
  number: number,
  place: number,
  seat: SeatState,
  by: string,
): RoomState {
  const table = tableAt(before, number);
  const { match } = table;
  const seats = table.seats.with(place, seat);
  requireOneSeatEach(before, seats);
  if (match && isRunning(table) && match.position.out.includes(place)) {
    refuse('illegal', 'seat-resigned');
  }
  const room = withTable(before, number, { ...table, seats, match: match && { ...match, request: undefined } });
  if (!hasSecrets(room, table)) return room;
  const [of, to] = [playerIn(room, seatAt(table, place)).name, playerIn(room, seat).name];
  return announce(room, by, { type: 'secrets-shown', of, to });
}

/** Seats that change hands, also in a match. */
export const handingOver: Handlers<'give-seat' | 'reclaim-seat'> = {
  'give-seat'(before, sender, { seat: place, to, keep }, world) {
    requireHost(before, sender);
    const number = tableNumberOf(before, sender);
    const table = tableAt(before, number);
    const old = seatAt(table, place);
    if (hasSecrets(before, table) && !('bot' in to)) requireTrustedHost(before, sender);
    const [room, player] =
      'bot' in to ? addBot(before, requireBotOfGame(before, to.bot, world)) : [before, requireUnseated(before, to)];
    const holder = memberOf(room, old.player);
    const isKept = holder !== undefined && (keep || (!old.keptFor && !world.isOnline(holder)));
    const seat = takenBy(player, [...(old.keptFor ?? []), ...(isKept ? [old.player] : [])]);
    return isRunning(table)
      ? replacePlayer(room, number, place, seat, sender)
      : reseat(room, table.seats.with(place, seat));
  },

  'reclaim-seat'(room, sender, { seat: place }) {
    const number = tableNumberOf(room, sender);
    const seat = tableAt(room, number).seats[place];
    const claimant = seat && claimantOf(room, seat, sender);
    if (claimant?.member !== sender) refuse('forbidden', 'seat-not-kept');
    return replacePlayer(room, number, place, takenBy(claimant.id, seat?.keptFor), sender);
  },
};
