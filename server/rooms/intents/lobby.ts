import { isGuest, isSittingOut } from '../../../shared/protocol/seats.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { requireGame } from '../../engine/game.ts';
import { requireHost } from '../model/members.ts';
import { fillUpTo, playerIn, reseat, waitingPeople } from '../model/seats.ts';
import type { RoomState, SeatState, World } from '../model/state.ts';
import { beginMatch, firstTable, outcomeAt, requireNotPlaying } from '../model/tables.ts';
import type { Handlers } from './handler.ts';
import { load } from './load.ts';
import { rematch } from './rematch.ts';
import { canPlay, seatsToDeal } from './seating.ts';

/** Everyone gets a seat who can, people before bots. */
function seatsForNewGame(room: RoomState, world: World): SeatState[] {
  const seated = seatsToDeal(room, [], world).map((seat) => playerIn(room, seat));
  const candidates = [
    ...seated.filter(({ bot }) => !bot),
    ...waitingPeople(room).filter((player) => !player.sitsOut && !(isGuest(player) && isSittingOut(room, player))),
    ...seated.filter(({ bot }) => bot && canPlay(bot, room.game)),
  ];
  return fillUpTo(room.game.seats.max, room, [], candidates);
}

/** From one match to the next. */
export const lobby: Handlers<'start' | 'rematch' | 'load' | 'end-match' | 'set-game' | 'set-options'> = {
  start(room, sender, { without = [] }, world) {
    requireHost(room, sender);
    const table = firstTable(room);
    if (outcomeAt(table)) refuse('illegal', 'ask-for-rematch');
    if (table.match) refuse('illegal', 'match-started');
    return beginMatch(reseat(room, seatsToDeal(room, without, world)), 0, world);
  },

  rematch,
  load,

  'end-match'(room, sender) {
    requireHost(room, sender);
    const { seats, match } = firstTable(room);
    if (!match) refuse('illegal', 'no-match-to-end');
    return reseat(room, seats);
  },

  'set-game'(before, sender, intent, world) {
    const game = requireGame(world.games, intent.game);
    requireHost(before, sender);
    requireNotPlaying(before);
    if (game === before.game) return reseat(before, firstTable(before).seats);
    const room = { ...before, game, options: game.defaultOptions };
    return reseat(room, seatsForNewGame(room, world));
  },

  async 'set-options'(room, sender, intent) {
    requireHost(room, sender);
    requireNotPlaying(room);
    return { ...room, options: await room.game.runner.readOptions(intent.options) };
  },
};
