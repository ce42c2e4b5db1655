import type { Connection, RoomListener } from '../../client/connection/connection.ts';
import { makeSecret } from '../../client/connection/secret.ts';
import type { Backend } from '../../client/terminal/backend.ts';
import { complain } from '../../shared/protocol/errors.ts';
import type { GameId } from '../../shared/games/catalogue.ts';
import type { Options } from '../../shared/games/index.ts';
import type { SavedPlayer } from '../../shared/protocol/routes.ts';
import type { IntentBody } from '../../shared/protocol/intents.ts';
import type { Message } from '../../shared/protocol/messages.ts';
import type { Room } from '../../shared/protocol/room.ts';
import type { Games } from '../engine/game.ts';
import { readSaveFile } from '../engine/saves/save-file.ts';
import type { openLocalRooms } from '../local.ts';

/** The one member. The players are seats with names of their own, so that a file can bring others. */
const MEMBER_NAME = 'This keyboard';

export interface Opening {
  /** Without them, the seats stay as they are. */
  players: SavedPlayer[] | null;
  options?: Options;
  /** The text of a save file to carry on from. */
  saved?: string;
}

export async function openingIn(saved: string, games: Games, game: GameId): Promise<Opening> {
  const file = await readSaveFile(saved, games);
  if (file.game.id === game) return { players: file.players, saved };
  const advice = `Play it with: parlour play ${file.game.id} --load FILE`;
  return complain('illegal', `That file is a game of ${file.game.title}. ${advice}`);
}

/** A room in this process, and the way to begin a match in it. */
export async function openLocalBackend({ rooms, games }: ReturnType<typeof openLocalRooms>, game: GameId) {
  const { code, member, token } = await rooms.create({ name: MEMBER_NAME, game });
  let room: Room | undefined;
  let listener: RoomListener | undefined;

  function hear(message: Message): void {
    if (message[0] === 'scoreboard') listener?.scoreboard?.(message[1]);
    if (message[0] !== 'room') return;
    room = message[1];
    listener?.room(room, false);
  }

  const attendance = await rooms.attach(code, token, { send: hear, close() {} });
  const send: Connection['send'] = (intent) => attendance.submit({ ...intent, id: makeSecret() });

  async function insist(intent: IntentBody): Promise<void> {
    const answer = await send(intent);
    if (!answer.ok) complain(answer.error.code, answer.error.message);
  }

  async function begin({ players, options, saved }: Opening): Promise<void> {
    if (room?.match) await insist({ type: 'end-match' });
    while (players && room?.seats.length) await insist({ type: 'remove-seat', seat: 0 });
    for (const player of players ?? []) {
      await insist('bot' in player ? { type: 'add-bot', ...player } : { type: 'add-seat', ...player });
    }
    if (options) await insist({ type: 'set-options', options });
    await insist(saved === undefined ? { type: 'start' } : { type: 'load', text: saved });
  }

  // At one keyboard there is no host to ask, and nothing is hidden from the other player.
  await insist({ type: 'configure', settings: { hints: true } });

  const backend: Backend = {
    member,
    catalogue: games.catalogue,
    connect(newListener) {
      listener = newListener;
      if (room) listener.room(room, true);
      return { send, wake() {}, setHidden() {}, close: () => attendance.detach() };
    },
    saveFile: () => rooms.saveFile(code, token),
    resume: async (saved) => begin(await openingIn(saved, games.catalogue, game)),
    analyse: (id, question) => games.analyse(id, question),
  };
  return { backend, begin };
}
