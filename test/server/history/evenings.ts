import type { Move, View } from '../../../shared/games/index.ts';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { playColumns, RED_WINS, type Guest, type openRooms } from '../../support/rooms.ts';

export const DRAWING = '11IAIAgAoAwAIA 22gAgA';

/** What a member can ask of a room's history. */
export function historyOf(rooms: ReturnType<typeof openRooms>, { code, token }: Membership) {
  return {
    page: (query = {}) => rooms.service.history(code, token, query),
    list: async (query = {}) => (await rooms.service.history(code, token, query)).entries,
    open: (id: string) => rooms.service.entry(code, token, id),
    save: (id: string) => rooms.service.entrySave(code, token, id),
    results: (id: string) => rooms.service.entryResults(code, token, id),
    attachment: (id: string) => rooms.service.attachment(code, token, id),
    async files() {
      const files: Record<string, string> = {};
      for await (const { path, data } of await rooms.service.historyFiles(code, token)) files[path] = String(data);
      return files;
    },
  };
}

/** Red wins each, and the next has begun. */
export async function playMatches(guests: Guest[], count: number): Promise<void> {
  for (let match = 0; match < count; match++) {
    await playColumns(guests, RED_WINS);
    await guests[0].act({ type: 'rematch' });
  }
}

export const booksOf = (view: unknown) => (view as View<'pass-the-picture'>).books;
export const drawingsIn = (view: unknown) =>
  booksOf(view).flatMap(({ pages }) => pages.flatMap(({ drawing }) => drawing ?? []));

export function filled(move: Move, text: string): Move {
  if (move.type === 'draw') return { type: 'draw', drawing: DRAWING };
  return move.type === 'write' ? { type: 'write', text } : move;
}

/** Plays Pass the Picture at every table of these guests, until nobody is waited for or `stops`. */
export async function passPictures(guests: Guest[], stops = () => false): Promise<void> {
  for (let hasMoved = true; hasMoved;) {
    hasMoved = false;
    for (const guest of guests) {
      const turn = guest.room.match?.waiting.find(({ moves }) => moves.length > 0);
      if (!turn || stops()) continue;
      await guest.move(filled(turn.moves[0], 'A <cat> & a bus'), turn.seat);
      hasMoved = true;
    }
  }
}
