import { refuse } from '../../shared/errors.ts';
import { catalog } from '../../shared/games/catalog.ts';
import type { Scoreboard } from '../../shared/messages.ts';
import type { NumberedEvent } from '../../shared/room.ts';
import { inOnePiece, toJson, withFields } from '../json.ts';
import type { MatchState } from '../match/match.ts';
import type { Parts, StoredRoom } from '../store/store.ts';
import { decodeScoreboard, encodeScoreboard } from './scoreboard.ts';
import { copyRoom, isSameButForMove, type RoomState } from './state.ts';

/** Raise it with any change to what is stored, and migrate the older formats in `decodeRoom`. */
const FORMAT = 1;

/** Each of these parts, like `scoreboard`, is stored only when it changes. `head` is stored always. */
const coldParts = Object.entries({
  table: ['game', 'options', 'settings', 'host', 'awayHost', 'members', 'seats', 'seniority', 'counted', 'entered'],
  access: ['tokens', 'passes'],
  receipts: ['receipts'],
  chat: ['chat'],
} satisfies Record<string, (keyof RoomState)[]>).map(([name, fields]) => ({ name, fields }));

function encodeMatch({ number, decision, state, events, lastEvent, deadline, request, hints }: MatchState): string {
  const fields = { number, decision, state, lastEvent, deadline, request, hints };
  return withFields(fields satisfies Record<keyof Omit<MatchState, 'events'>, unknown>, `"events":[${events.join()}]`);
}

/** Members' ids and receipts are the server's own letters and digits, which need no escapes. */
export function encodeHead({ match, moveReceipts }: RoomState): string {
  let owners = '';
  for (const [member, receipts] of moveReceipts) owners += `${owners && ','}["${member}","${receipts}"]`;
  return `{"format":${FORMAT},"match":${match && encodeMatch(match)},"moveReceipts":[${owners}]}`;
}

const pick = (room: RoomState, fields: (keyof RoomState)[]) =>
  Object.fromEntries(fields.map((field) => [field, room[field]]));

/** The parts that differ from `before`, or all of them. */
export function encodeRoom(room: RoomState, before?: RoomState): StoredRoom {
  const parts: Parts = { head: inOnePiece(encodeHead(room)) };
  if (!before || !isSameButForMove(room, before)) {
    for (const { name, fields } of coldParts) {
      if (!before || fields.some((field) => room[field] !== before[field]))
        parts[name] = JSON.stringify(pick(room, fields));
    }
    if (room.scoreboard !== before?.scoreboard) parts.scoreboard = encodeScoreboard(room.scoreboard);
  }
  return { seq: room.seq, expiresAt: room.expiresAt, parts };
}

const tooNew = () =>
  refuse('unavailable', 'This room was stored by a newer release of Parlour. Upgrade this server to open it.');

interface Head extends Pick<RoomState, 'moveReceipts'> {
  format: number;
  match: (Omit<MatchState, 'events'> & { events: NumberedEvent[] }) | null;
}

/** `before` supplies the parts that `stored` lacks. */
export function decodeRoom(code: string, { seq, expiresAt, parts }: StoredRoom, before?: RoomState): RoomState {
  const { format, match, moveReceipts } = JSON.parse(parts.head) as Head;
  if (format > FORMAT) tooNew();
  const room = { ...before, code, seq, expiresAt, moveReceipts } as RoomState;
  room.match = match && { ...match, events: match.events.map(toJson) };

  function read<Part>(name: string): Part | undefined {
    if (parts[name] !== undefined) return JSON.parse(parts[name]) as Part;
    if (!before) throw new Error(`Room ${code} is stored without its ${name}.`);
  }

  for (const { name, fields } of coldParts) {
    const part = read<RoomState>(name);
    if (part) Object.assign(room, pick(part, fields));
  }
  const scoreboard = read<Scoreboard>('scoreboard');
  if (scoreboard) room.scoreboard = decodeScoreboard(scoreboard);
  if (!Object.hasOwn(catalog, room.game)) tooNew();
  return copyRoom(room);
}
