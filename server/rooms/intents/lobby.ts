import { plugins, type GameId } from '../../../shared/games/catalog.ts';
import { gameSchemas } from '../../../shared/games/index.ts';
import { isGuest } from '../../../shared/protocol/seats.ts';
import { parseInput } from '../../../shared/protocol/parse.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { gameOf } from '../../games/index.ts';
import { requireHost } from '../model/members.ts';
import { fillUpTo, playerIn, reseat, waitingPeople, withoutLeavers } from '../model/seats.ts';
import type { RoomState, SeatState } from '../model/state.ts';
import { beginMatch, firstTable, outcomeAt, requireNotPlaying } from '../model/tables.ts';
import type { Handlers } from './handler.ts';
import { load } from './load.ts';
import { rematch } from './rematch.ts';
import { canPlay } from './seating.ts';

export const defaultOptions = (game: GameId) => gameSchemas[game].options.parse({});

/** Everyone gets a seat who can, people before bots. */
function seatsForNewGame(room: RoomState): SeatState[] {
  const seated = withoutLeavers(room, firstTable(room).seats).map((seat) => playerIn(room, seat));
  const candidates = [
    ...seated.filter(({ bot }) => !bot),
    ...waitingPeople(room).filter((player) => !(player.stoodUp && isGuest(player))),
    ...seated.filter(({ bot }) => bot && canPlay(bot, room.game)),
  ];
  return fillUpTo(gameOf(room.game).seats.max, room, [], candidates);
}

/** From one match to the next. */
export const lobby: Handlers<'start' | 'rematch' | 'load' | 'end-match' | 'set-game' | 'set-options'> = {
  start(room, sender, _intent, world) {
    requireHost(room, sender);
    const table = firstTable(room);
    if (outcomeAt(room, table)) refuse('illegal', 'ask-for-rematch');
    if (table.match) refuse('illegal', 'match-started');
    return beginMatch(room, 0, world);
  },

  rematch,
  load,

  'end-match'(room, sender) {
    requireHost(room, sender);
    const { seats, match } = firstTable(room);
    if (!match) refuse('illegal', 'no-match-to-end');
    return reseat(room, seats);
  },

  'set-game'(before, sender, { game }) {
    requireHost(before, sender);
    requireNotPlaying(before);
    if (game === before.game) return reseat(before, firstTable(before).seats);
    const room = { ...before, game, options: defaultOptions(game) };
    return reseat(room, seatsForNewGame(room));
  },

  'set-options'(room, sender, intent) {
    requireHost(room, sender);
    requireNotPlaying(room);
    if (plugins.has(room.game)) return { ...room, options: parseInput(gameSchemas[room.game].options, intent.options) };
    const { data: options } = gameSchemas[room.game].options.safeParse(intent.options);
    return options ? { ...room, options } : refuse('illegal', 'no-such-options', { game: room.game });
  },
};
