import { plugins, type GameId } from '../games/catalog.ts';
import type { MatchEvent, NumberedEvent } from './room.ts';

const ofEveryGame: string[] = ['resigned', 'timed-out'] satisfies MatchEvent['type'][];
const ofBuiltInGames: string[] = ['undo', 'redo', 'declined', 'hint'] satisfies MatchEvent['type'][];

/** Whether an event is the room's and not the game's. A plug-in has no takebacks or hints, so those names are free. */
export const isMatchEvent = (event: NumberedEvent, game: GameId): event is NumberedEvent & MatchEvent =>
  ofEveryGame.includes(event.type) || (ofBuiltInGames.includes(event.type) && !plugins.has(game));
