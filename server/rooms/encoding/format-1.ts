// Release 1.0 stored one match and knew people only by their seats.
import type { Bot } from '../../../shared/games/index.ts';
import type { Result, Standing } from '../../../shared/protocol/messages.ts';
import type { Player } from '../../../shared/protocol/room.ts';
import { botName } from '../../../shared/protocol/seats.ts';
import type { StoredRoom } from '../../store/store.ts';
import { idForName } from '../model/players.ts';
import { updateQueue } from '../model/queue.ts';
import type { SeatState, StoredState } from '../model/state.ts';
import { migrateFormat2, type Format2Match } from './format-2.ts';

export const FORMAT_1_PARTS = ['table', 'access', 'receipts', 'chat', 'scoreboard'];

type Receipts = [member: string, receipts: string][];
type Seat = ({ member: string; name?: string; left?: true } | { bot: Bot }) & { keptFor?: string; keptName?: string };

/** The fields of all its parts together. */
interface Room extends Pick<
  StoredState,
  'game' | 'options' | 'settings' | 'host' | 'members' | 'counted' | 'entered' | 'passes' | 'chat'
> {
  match: Format2Match | null;
  moveReceipts: Receipts;
  receipts: Receipts;
  awayHost?: string;
  seats: Seat[];
  seniority: string[];
  tokens: Record<string, string[]>;
  /** Their `player` is `MEMBER/NAME` or `bot/NAME`. */
  standings: Standing[];
  results: Omit<Result, 'playerIds'>[];
}

function idOf({ members }: Room, member: string, name: string): string {
  const isOwn = members.some((each) => each.id === member && each.name === name);
  return isOwn ? member : idForName(member, name);
}

function playerOf(old: Room, seat: Seat): Player {
  if ('bot' in seat) {
    const twins = old.seats.filter((other) => 'bot' in other && botName(other.bot) === botName(seat.bot));
    const name = twins.length > 1 ? `${botName(seat.bot)} ${twins.indexOf(seat) + 1}` : botName(seat.bot);
    return { id: idForName(undefined, name), name, bot: seat.bot };
  }
  const { member, left, name = old.members.find(({ id }) => id === member)?.name ?? 'Someone' } = seat;
  return { id: left ? idForName(member, name) : idOf(old, member, name), name, member, ...(left && { left }) };
}

function seatsAndPlayers(old: Room): { seats: SeatState[]; players: Player[] } {
  const players = new Map<string, Player>();
  function enter(seat: Seat): string {
    const player = playerOf(old, seat);
    players.set(player.id, player);
    return player.id;
  }
  for (const { id, tv } of old.members) if (!tv) enter({ member: id });
  const seats = old.seats.map((seat) => ({
    player: enter(seat),
    ...(seat.keptFor !== undefined && { keptFor: [enter({ member: seat.keptFor, name: seat.keptName })] }),
  }));
  return { seats, players: [...players.values()] };
}

function scoreboardOf(old: Room, players: Player[]): StoredState['scoreboard'] {
  const standings = old.standings.map((row) => ({
    ...row,
    player: idOf(old, row.player.split('/')[0] ?? '', row.name),
  }));
  // A result had only names. Where two rows share one, it is taken to mean the person who is here.
  const idFor = (name: string) => {
    const rows = standings.filter((row) => row.name === name).map(({ player }) => player);
    return rows.find((id) => players.some((player) => player.id === id)) ?? rows[0] ?? idForName('gone', name);
  };
  return { standings, results: old.results.map((result) => ({ ...result, playerIds: result.players.map(idFor) })) };
}

/** A match that is over has the last result, unless it was loaded that way. */
function matchOf({ match }: Room, results: Result[]): Format2Match | null {
  const result = results.find(({ number }) => number === match?.number);
  return match && result ? { ...match, result } : match;
}

export function decodeFormat1(code: string, { seq, expiresAt, parts }: StoredRoom): StoredState {
  const read = (name: string): unknown => {
    if (!parts[name]) throw new Error(`Room ${code} is stored without its ${name}.`);
    return JSON.parse(parts[name]);
  };
  const old = Object.assign({}, ...['head', ...FORMAT_1_PARTS].map(read)) as Room;
  const { game, options, settings, host, members, counted, entered, passes, chat } = old;
  const { seats, players } = seatsAndPlayers(old);
  const scoreboard = scoreboardOf(old, players);
  const tokens = Object.entries(old.tokens).map(
    ([id, hashes]) => [id, hashes.map((hash) => ({ hash, seq: 0 }))] as const,
  );
  const room = migrateFormat2({
    ...{ code, seq, expiresAt, game, options, host, members, counted, entered, passes, chat },
    privateChat: [],
    phrases: {},
    settings: { ...settings, clock: null },
    tournament: null,
    savedGames: new Map(),
    format: 1,
    owner: old.awayHost ?? host,
    players,
    seated: old.seniority,
    queue: old.seniority,
    tables: [{ seats, match: matchOf(old, scoreboard.results) }],
    lastDecision: seq,
    tokens: Object.fromEntries(tokens),
    receipts: new Map([...old.receipts, ...old.moveReceipts]),
    scoreboard,
  });
  return updateQueue({ ...room, players: [] }, room);
}
