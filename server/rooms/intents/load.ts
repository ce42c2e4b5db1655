import { placePlayers } from '../../../shared/protocol/places.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import type { Player } from '../../../shared/protocol/room.ts';
import { readSaveFile, type SaveFile } from '../../engine/saves/save-file.ts';
import type { Described } from '../../engine/step.ts';
import { requireHost } from '../model/members.ts';
import { addBot, findPlayer } from '../model/players.ts';
import { playerIn, reseat, waitingPeople, withoutLeavers } from '../model/seats.ts';
import type { RoomState, SeatState, World } from '../model/state.ts';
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
async function isDecided({ game, position, facts }: SaveFile & Described, { dice }: World): Promise<boolean> {
  if (facts.outcome ?? !facts.redo?.length) return facts.outcome !== null;
  const redone = await game.runner.step({ position, awaited: [] }, { type: 'redo', seats: [] }, dice);
  return redone.facts.outcome !== null;
}

export const load: Handler<'load'> = async (before, sender, { text, bots = false, order }, world) => {
  const file = await readSaveFile(text, world.games);
  requireHost(before, sender);
  requireNotPlaying(before);
  if (file.game !== before.game) refuse('illegal', 'file-of-other-game', { fileGame: file.game, game: before.game });
  const players = order ? playersInOrder(before, file, order) : playersByName(before, file, bots);
  const { timing } = file;
  const settings = { ...before.settings, clock: timing?.clock ?? null, ...(timing && { turnSeconds: null }) };
  const room = await beginMatch(seatForFile({ ...before, settings }, file, players, bots), 0, world, file);
  const { match } = firstTable(room);
  if (!match) return room;
  const outOfTime = file.position.out.find((seat) => timing?.clocks[seat] === 0);
  const unscored = (await isDecided(file, world)) || undefined;
  return withMatch(room, 0, { ...match, ...timing, outOfTime, unscored });
};
