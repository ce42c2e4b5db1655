import { placePlayers } from '../../../shared/protocol/places.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { Player } from '../../../shared/protocol/room.ts';
import type { Game } from '../../engine/game.ts';
import { gameOf } from '../../games/index.ts';
import { parseSaveFile, type SaveFile } from '../../engine/saves/save-file.ts';
import { requireHost } from '../model/members.ts';
import { addBot, findPlayer } from '../model/players.ts';
import { playerIn, reseat, waitingPeople, withoutLeavers } from '../model/seats.ts';
import type { RoomState, SeatState } from '../model/state.ts';
import { beginMatch, firstTable, requireNotPlaying, withMatch } from '../model/tables.ts';
import type { Handler } from './handler.ts';

function playersInOrder(room: RoomState, file: SaveFile, order: string[]): Player[] {
  const players = [...new Set(order)].flatMap((id) => findPlayer(room, id) ?? []).filter(({ left }) => !left);
  if (players.length === file.seats && order.length === file.seats) return players;
  return refuse('illegal', 'bad-file-order');
}

function playersByName(room: RoomState, file: SaveFile, bots: boolean): Player[] {
  const seated = withoutLeavers(room, firstTable(room).seats).map((seat) => playerIn(room, seat));
  if (file.seats !== seated.length) {
    refuse('illegal', 'file-seats-differ', { inFile: file.seats, atTable: seated.length });
  }
  return placePlayers(file.players, { seated, waiting: waitingPeople(room), bots });
}

/** With `bots`, a bot that is in the place of one of the file's gives way to it. */
function seatForFile(before: RoomState, file: SaveFile, players: Player[], bots: boolean): RoomState {
  const replacements = players.map(({ bot }, seat) => {
    const saved = file.players?.[seat];
    return bots && bot && saved && 'bot' in saved ? saved.bot : undefined;
  });
  let room = { ...before, players: before.players.filter((player) => !replacements[players.indexOf(player)]) };
  const seats = players.map(({ id }, number): SeatState => {
    const old = firstTable(before).seats.find(({ player }) => player === id);
    let player = id;
    if (replacements[number]) [room, player] = addBot(room, replacements[number]);
    return { ...old, player };
  });
  return reseat(room, seats);
}

/** Whether a saved match is over, or would be once its undone moves were made again. */
const isDecided = (game: Game, state: unknown) =>
  game.outcome(game.takebacks?.rewind(state, 'redo', []) ?? state) !== null;

export const load: Handler<'load'> = (before, sender, { text, bots = false, order }, world) => {
  const file = parseSaveFile(text);
  requireHost(before, sender);
  requireNotPlaying(before);
  const game = gameOf(before.game);
  if (file.game !== before.game) refuse('illegal', 'file-of-other-game', { fileGame: file.game, game: before.game });
  const players = order ? playersInOrder(before, file, order) : playersByName(before, file, bots);
  const room = beginMatch(seatForFile(before, file, players, bots), 0, world, file.state);
  const { match } = firstTable(room);
  if (!match) return room;
  const { timing } = file;
  const outOfTime = game.resigned(file.state).find((seat) => timing?.clocks[seat] === 0);
  const settings = timing ? { ...room.settings, clock: timing.clock, turnSeconds: null } : room.settings;
  const unscored = isDecided(game, file.state) || undefined;
  return withMatch({ ...room, settings }, 0, { ...match, ...timing, outOfTime, unscored });
};
