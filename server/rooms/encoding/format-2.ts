// Release 2.0 stored a built-in game's bare state, receipts as one string, and knew a guest by their id.
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Player } from '../../../shared/protocol/room.ts';
import type { StoredMatch } from '../../engine/match/match.ts';
import type { Position } from '../../engine/position.ts';
import { EMPTY_HISTORY } from '../model/history.ts';
import type { Receipt, StoredState, Table } from '../model/state.ts';

export type Format2Match = Omit<StoredMatch, 'position'> & { state: unknown };

interface Format2Room extends Omit<
  StoredState,
  'tables' | 'receipts' | 'olderStandings' | 'seenAt' | 'past' | 'history'
> {
  tables: Table<Format2Match>[];
  /** Each as ` TAG:SEQ TAG:SEQ`. */
  receipts: ReadonlyMap<string, string>;
}

const BUILT_IN = ['connect-four', 'tea-party', 'quest', 'pass-the-picture'];

function positionOf(game: GameId, state: unknown, seats: number): Position {
  if (!BUILT_IN.includes(game)) return state as Position;
  const { resigned, out = resigned === undefined ? [] : [resigned] } = state as { resigned?: number; out?: number[] };
  return { version: 1, seats, out, steps: 0, state };
}

/** Those releases also paused timers when the server stopped, as it has for the upgrade. So a pause counts as an outage. */
function migrateTable({ game, pausedAt }: Format2Room, table: Table<Format2Match>): Table<StoredMatch> {
  if (!table.match) return { ...table, match: null };
  const { state, ...match } = table.match;
  if (match.deadline !== undefined) match.runsFrom = pausedAt;
  return { ...table, match: { ...match, position: positionOf(game, state, table.seats.length) } };
}

const receiptsIn = (text: string) =>
  Array.from(text.matchAll(/ (\w+):(\d+)/g), ([, tag = '', seq]): Receipt => [tag, Number(seq)]);

function migratePlayer(player: Player): Player {
  const guestOf = /^(\w+)-/.exec(player.id)?.[1];
  return guestOf === undefined || player.bot ? player : { ...player, guestOf };
}

export function migrateFormat2(old: Format2Room): StoredState {
  return {
    ...old,
    settings: { ...old.settings, shareHistory: false },
    // Its first entries are made with the first commit.
    history: EMPTY_HISTORY,
    olderStandings: [],
    // Who met whom is known only of the last few matches, so any two people will do.
    lasting: old.scoreboard.standings.filter(({ player }) => !player.startsWith('bot-')).length > 1 || undefined,
    players: old.players.map(migratePlayer),
    seenAt: {},
    past: '',
    // Whoever made a link for someone else could open it themselves.
    passes: old.passes.filter((pass) => !('madeBy' in pass)),
    tables: old.tables.map((table) => migrateTable(old, table)),
    pausedAt: undefined,
    receipts: new Map([...old.receipts].map(([member, text]) => [member, receiptsIn(text)])),
  };
}
