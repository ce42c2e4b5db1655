import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { ownPlayer, seatName, seatsOf } from '../../../../../shared/protocol/seats.ts';
import type { Summary } from '../../../../../shared/protocol/summary.ts';
import { isolate, listNames } from '../../../ui/name.tsx';

const MOST_NAMES = 3;

/** The match waits for a move from this member, or for their answer to a takeback or a "That's me". */
export function isYourTurn({ match, seats, member, toConfirm }: Summary): boolean {
  const mine = seatsOf(seats, member);
  const isAsked = !!match?.request && mine.length > 0 && !mine.includes(match.request.seat);
  return !!toConfirm || isAsked || !!match?.waiting.some(({ seat }) => mine.includes(seat));
}

export function wordStanding(room: Summary): string {
  const { match, seats, member } = room;
  if (room.toConfirm) return t`Asking to be let back: ${{ names: listNames(room.toConfirm) }}`;
  if (room.claimed) return t`Waiting to be let back as ${{ name: isolate(room.claimed) }}`;
  if (isYourTurn(room)) return t`Your turn`;
  if (room.inTournament && (!match || match.outcome)) return t`Waiting for the next round`;
  if (!match) return t`Not started`;
  const [seat, ...others] = match.outcome?.winners ?? match.waiting.map(({ seat }) => seat);
  const name = seat !== undefined && others.length === 0 && isolate(seatName(room, seat));
  if (!match.outcome) return name ? t`${name}’s turn` : t`Waiting for the players`;
  const [mine, ...guests] = seatsOf(seats, member);
  if (mine !== undefined && guests.length === 0 && match.outcome.winners.includes(mine)) return t`You won`;
  return name ? t`${name} won` : t`Finished`;
}

/** Those at the member's table come first. */
export function wordCompany({ players, seats, member }: Summary): string {
  const isSeated = (id: string) => seats.some(({ player }) => player === id);
  const self = ownPlayer({ players }, member)?.id;
  const others = players
    .filter(({ id, bot, left }) => id !== self && (isSeated(id) || !(bot || left)))
    .sort((a, b) => Number(isSeated(b.id)) - Number(isSeated(a.id)))
    .map(({ name }) => name);
  if (others.length === 0) return t`Only you`;
  if (others.length <= MOST_NAMES) return t`With ${{ names: listNames(others) }}`;
  const [name, count] = [isolate(others[0] ?? ''), others.length - 1];
  return plural(count, { one: `With ${name} and # other`, other: `With ${name} and # others` });
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function wordAge(ms: number): string {
  const [unit, size] = UNITS.find(([, size]) => ms >= size) ?? ['second', Infinity];
  const format = new Intl.RelativeTimeFormat(i18n.locale, {
    numeric: unit === 'second' ? 'auto' : 'always',
    style: 'short',
  });
  return format.format(-Math.floor(Math.max(ms, 0) / size), unit);
}
