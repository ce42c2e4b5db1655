import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { pluginsIn } from '../../../shared/games/catalogue.ts';
import { ofBuiltInGames, type Bot } from '../../../shared/games/index.ts';
import { plainBotKinds } from '../../../shared/games/plugin.ts';
import { parseInput } from '../../../shared/protocol/parse.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { isGuest } from '../../../shared/protocol/seats.ts';
import { skeleton } from '../../../shared/text/names.ts';
import type { InstalledGame } from '../../engine/game.ts';
import { shuffled } from '../../engine/shuffled.ts';
import { requireHost, requireMember } from '../model/members.ts';
import { addBot, addGuest, memberOf, requireOwnPlayer, requirePerson, updatePlayer } from '../model/players.ts';
import {
  freeSeats,
  holderAt,
  isSeated,
  requireOneSeatEach,
  reseat,
  waitingPeople,
  withoutLeavers,
} from '../model/seats.ts';
import type { RoomState, Table, World } from '../model/state.ts';
import { firstTable, outcomeAt, requireNotPlaying } from '../model/tables.ts';
import { isAbsent } from './absence.ts';
import type { Handlers } from './handler.ts';

/** Another game's bot of the same kind does not count if it has settings that this game's lacks. */
export const canPlay = (bot: Bot, game: InstalledGame) => isDeepStrictEqual(game.schemas.bot.safeParse(bot).data, bot);

const builtInBot = z.object({ bot: ofBuiltInGames('bot') });

/** A bot that no game here has is `invalid`, and another game's is `illegal`. */
export function requireBotOfGame({ game }: RoomState, sent: Bot, { games }: World): Bot {
  const bot = game.schemas.bot.safeParse(sent).data;
  if (bot) return bot;
  if (!pluginsIn(games).flatMap(plainBotKinds).includes(sent.kind)) parseInput(builtInBot, { bot: sent });
  return refuse('illegal', 'wrong-bot', { game });
}

/** The id of the person who is meant, by their own id or by their member's. */
export function requireUnseated(room: RoomState, who: { player: string } | { member: string }): string {
  if ('member' in who && requireMember(room, who.member).tv) refuse('illegal', 'tv-cannot-sit');
  const { id } = requirePerson(room, 'player' in who ? who.player : requireOwnPlayer(room, who.member));
  if (!isSeated(room, id)) return id;
  return refuse(room.game.open ? 'illegal' : 'forbidden', 'already-seated');
}

export const seatAt = ({ seats }: Table, number: number) => seats[number] ?? refuse('illegal', 'no-such-seat');

/** New seats put a finished match away, which is for the host to decide. */
function requireNoResult(room: RoomState, sender: string): void {
  if (sender === room.host || !outcomeAt(firstTable(room))) return;
  refuse('forbidden', 'seats-held-for-result');
}

function addSeat(room: RoomState, player: string): RoomState {
  const seats = [...firstTable(room).seats, { player }];
  requireOneSeatEach(room, seats);
  requireNotPlaying(room);
  if (freeSeats(room) === 0) refuse('illegal', 'seats-taken');
  return reseat(room, seats);
}

/** Someone who sits out keeps their place in the queue, and is passed over. */
export function sitOutOfMatches(room: RoomState, id: string, out: boolean): RoomState {
  requirePerson(room, id);
  if (out && isSeated(room, id)) refuse('illegal', 'already-seated');
  return updatePlayer(room, id, { sitsOut: out || undefined, stoodUp: undefined });
}

/** The seats for the next match: not those of the players in `without`, nor of anyone who has been away for long. */
export const seatsToDeal = (room: RoomState, without: string[], world: World) =>
  withoutLeavers(room, firstTable(room).seats).filter(
    ({ player }) => !without.includes(player) && !isAbsent(room, player, world),
  );

/** Who sits where, between matches. */
export const seating: Handlers<
  'add-bot' | 'add-seat' | 'take-seat' | 'remove-seat' | 'arrange-seats' | 'shuffle-seats'
> = {
  'add-bot'(room, sender, { bot }, world) {
    requireHost(room, sender);
    return addSeat(...addBot(room, requireBotOfGame(room, bot, world)));
  },

  'add-seat'(room, sender, { name }) {
    requireNoResult(room, sender);
    const known = waitingPeople(room).find(
      (player) => player.member === sender && isGuest(player) && skeleton(player.name) === skeleton(name),
    );
    return known ? addSeat(room, known.id) : addSeat(...addGuest(room, sender, name));
  },

  'take-seat'(room, sender, { member = sender, player }) {
    if ((player === undefined ? member : memberOf(room, player)) !== sender) requireHost(room, sender);
    requireNoResult(room, sender);
    return addSeat(room, requireUnseated(room, player === undefined ? { member } : { player }));
  },

  'remove-seat'(room, sender, { seat }) {
    const table = firstTable(room);
    if (holderAt(room, table, seat) !== sender) requireHost(room, sender);
    requireNoResult(room, sender);
    const { player } = seatAt(table, seat);
    requireNotPlaying(room);
    const isOwnChoice = memberOf(room, player) === sender;
    return reseat(isOwnChoice ? updatePlayer(room, player, { stoodUp: true }) : room, table.seats.toSpliced(seat, 1));
  },

  'arrange-seats'(room, sender, { order }) {
    requireHost(room, sender);
    requireNotPlaying(room);
    const table = firstTable(room);
    if (order.length !== table.seats.length || new Set(order).size !== order.length) {
      refuse('illegal', 'bad-seat-order');
    }
    return reseat(
      room,
      order.map((number) => seatAt(table, number)),
    );
  },

  'shuffle-seats'(room, sender, _intent, { dice }) {
    requireHost(room, sender);
    requireNotPlaying(room);
    return reseat(room, shuffled(firstTable(room).seats, dice));
  },
};
