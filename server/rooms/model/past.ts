// Those who have made way are one text, with a line of JSON for each member, latest first. It is searched and never
// parsed whole, so hundreds of past guests cost a room next to nothing.
import { limits } from '../../../shared/limits.ts';
import type { Player } from '../../../shared/protocol/room.ts';
import { skeleton } from '../../../shared/text/names.ts';
import type { MemberState, Receipt, RoomState, Token } from './state.ts';

/** All that the room knew of a member when they made way. */
export interface PastMember {
  member: MemberState;
  players: Player[];
  tokens: Token[];
  receipts: Receipt[];
  seenAt: number;
}

type WithPast = Pick<RoomState, 'past'>;

/** Every join searches the lines, so they are short: `null` is a player who has only the member's own id and name. */
type Line = [
  member: MemberState,
  players: (Player | null)[],
  tokens: [hash: string, seq: number][],
  seenAt: number,
  skeletons: string[],
  receipts: Receipt[],
];

const plainPlayer = ({ id, name }: MemberState): Player => ({ id, name, member: id });

function parseLine(line: string): PastMember {
  const [member, players, tokens, seenAt, , receipts] = JSON.parse(line) as Line;
  return {
    member,
    players: players.map((player) => player ?? plainPlayer(member)),
    tokens: tokens.map(([hash, seq]) => ({ hash, seq })),
    seenAt,
    receipts,
  };
}

/** Push subscriptions are left out, since a page subscribes again whenever it is opened. */
function makeLine({ member, players, tokens, seenAt, receipts }: PastMember): string {
  const plain = JSON.stringify(plainPlayer(member));
  const line: Line = [
    member,
    players.map((player) => (JSON.stringify(player) === plain ? null : player)),
    tokens.map(({ hash, seq }) => [hash, seq]),
    seenAt,
    players.map(({ name }) => skeleton(name)),
    receipts,
  ];
  return `${JSON.stringify(line)}\n`;
}

/** The first member that `fits`, of those whose line has `value` in any field. */
function search({ past }: WithPast, value: string, fits: (entry: PastMember) => boolean): PastMember | undefined {
  const wanted = JSON.stringify(value);
  for (let at = past.indexOf(wanted); at >= 0;) {
    const end = past.indexOf('\n', at);
    const entry = parseLine(past.slice(past.lastIndexOf('\n', at) + 1, end));
    if (fits(entry)) return entry;
    at = past.indexOf(wanted, end);
  }
  return undefined;
}

const searchPlayers = (room: WithPast, value: string, fits: (player: Player) => boolean) =>
  search(room, value, ({ players }) => players.some(fits))?.players.find(fits);

export const findPastMember = (room: WithPast, id: string) => search(room, id, ({ member }) => member.id === id);

export const pastMemberWithHash = (room: WithPast, hash: string) =>
  search(room, hash, ({ tokens }) => tokens.some((token) => token.hash === hash));

export const findPastPlayer = (room: WithPast, id: string) => searchPlayers(room, id, (player) => player.id === id);

/** One who was on the device `member` before they moved to another. */
export const pastPlayerFrom = (room: WithPast, member: string) =>
  searchPlayers(room, member, ({ formerMembers }) => !!formerMembers?.includes(member));

export function pastNamesake(room: WithPast, name: string): Player | undefined {
  const wanted = skeleton(name);
  return searchPlayers(room, wanted, (player) => skeleton(player.name) === wanted);
}

/** The `most` who were here last. */
export const latestPast = ({ past }: WithPast, most: number) => past.split('\n', most).filter(Boolean).map(parseLine);

/** Beyond the limit, those who have been away longest are forgotten. */
export function addToPast(room: RoomState, entries: PastMember[]): RoomState {
  const added = entries.toSorted((a, b) => b.seenAt - a.seenAt).map(makeLine);
  const kept = room.past.split(/(?<=\n)/, limits.pastMembers - added.length);
  return { ...room, past: [...added, ...kept].join('') };
}

/** Rewrites the lines that mention the member `id`, and drops those for which `change` gives nothing. */
export function updatePast(
  room: RoomState,
  id: string,
  change: (entry: PastMember) => PastMember | undefined,
): RoomState {
  const wanted = JSON.stringify(id);
  if (!room.past.includes(wanted)) return room;
  const lines = room.past.split(/(?<=\n)/).map((line) => {
    if (!line.includes(wanted)) return line;
    const entry = change(parseLine(line));
    return entry ? makeLine(entry) : '';
  });
  return { ...room, past: lines.join('') };
}
