import type { GameEvent } from '../../../shared/games/index.ts';
import type { MatchEvent, NumberedEvent } from '../../../shared/protocol/room.ts';

/** An event with `to` is a secret of those seats. */
type Event = (MatchEvent | GameEvent) & { to?: number[] };

export interface Events {
  /** The last few that anyone may see. */
  events: NumberedEvent[];
  /** The number of the latest of those, which may be from an earlier match. */
  lastEvent: number;
  /** By seat, a list of its own from its first secret on. Gaps in a shared numbering would give the secrets away. */
  seatEvents?: Record<number, NumberedEvent[]>;
}

/** Enough for a client to animate a quick exchange; after a longer gap it jumps to the present. */
const KEPT_EVENTS = 4;

export const eventsFor = ({ events, seatEvents }: Events, seat: number | null) =>
  (seat === null ? undefined : seatEvents?.[seat]) ?? events;

const lastFor = (match: Events, seat: number | null) => eventsFor(match, seat).at(-1)?.n ?? match.lastEvent;

/** The highest number that anyone has seen, which the next match goes on from. */
export const highestEvent = (match: Events) =>
  Math.max(match.lastEvent, ...Object.keys(match.seatEvents ?? {}).map((seat) => lastFor(match, Number(seat))));

function extended(match: Events, seat: number | null, events: Event[]): NumberedEvent[] {
  const last = lastFor(match, seat);
  // Node 20 is ten times as slow to add a field after a spread.
  const added = events
    .filter(({ to }) => !to || (seat !== null && to.includes(seat)))
    .map((event, place) => Object.assign({}, event, { n: last + 1 + place }));
  const kept = eventsFor(match, seat);
  return added.length === 0 ? kept : [...kept, ...added].slice(-Math.max(added.length, KEPT_EVENTS));
}

export function withEvents<Match extends Events>(match: Match, added: Event[]): Match {
  if (added.length === 0) return match;
  const events = extended(match, null, added);
  const next = { ...match, events, lastEvent: events.at(-1)?.n ?? match.lastEvent };
  if (!match.seatEvents && added.every(({ to }) => !to?.length)) return next;
  const seats = [...Object.keys(match.seatEvents ?? {}).map(Number), ...added.flatMap(({ to }) => to ?? [])];
  return { ...next, seatEvents: Object.fromEntries(seats.map((seat) => [seat, extended(match, seat, added)])) };
}
