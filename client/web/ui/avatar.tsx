import { t } from '@lingui/core/macro';
import type { Room } from '../../../shared/protocol/room.ts';
import { holderOf } from '../../../shared/protocol/seats.ts';

/** Seats differ in shape as well as colour. */
const looks = [
  ['red', 'M20 4a16 16 0 10.1 0z'],
  ['teal', 'M11 5h18q6 0 6 6v18q0 6-6 6H11q-6 0-6-6V11q0-6 6-6z'],
  ['gold', 'M16 6q4-6 8 0l13 23q3 6-4 6H7q-7 0-4-6z'],
  ['blue', 'M17 3q3-2 6 0l14 14q2 3 0 6L23 37q-3 2-6 0L3 23q-2-3 0-6z'],
  ['pink', 'M20 11C28-2 44 8 35 24q-5 8-15 13Q10 32 5 24C-4 8 12-2 20 11z'],
  ['green', 'M11 5h18l9 15-9 15H11L2 20z'],
  ['plum', 'M11 11c0-11 18-11 18 0 11 0 11 18 0 18 0 11-18 11-18 0-11 0-11-18 0-18z'],
  ['wood', 'M5 4l9 6h12l9-6v19q0 13-15 13T5 23z'],
] as const;

const lookOf = (seat: number) => looks[seat % looks.length] ?? looks[0];

/** Past the eighth seat the shapes come round again, in other colours. */
export const seatColour = (seat: number) => `var(--art-${lookOf(seat + 3 * Math.floor(seat / looks.length))[0]})`;

type Seated = Pick<Room, 'seats' | 'members'>;

/** True for a seat whose member is offline or has left; never for a bot's. */
export function isAway({ seats, members }: Seated, seat: number): boolean {
  const taken = seats[seat];
  return !!taken && 'member' in taken && !members.some(({ id, online }) => online && id === holderOf(taken));
}

/** A seat's face: a visor for a bot, grey and asleep when offline. Its size is the CSS variable `--avatar`. */
export function Avatar({ room, seat }: { room: Seated; seat: number }) {
  const away = isAway(room, seat);
  const isBot = 'bot' in (room.seats[seat] ?? {});
  return (
    <svg
      class="avatar art"
      viewBox="0 0 40 40"
      stroke-width="2"
      fill="none"
      {...(away ? { role: 'img', 'aria-label': t`offline` } : { 'aria-hidden': true })}
    >
      <path d={lookOf(seat)[1]} fill={away ? '#b9aea6' : seatColour(seat)} />
      {isBot && <rect x="11" y="15" width="18" height="9" rx="4" fill="var(--art-cream)" />}
      {away ? (
        <>
          <path d="M13 20q2 2 4 0M23 20q2 2 4 0M19 27h2" />
          <circle cx="32" cy="8" r="7" fill="var(--art-cream)" />
          <path d="M29.5 5h5l-5 6h5" stroke-width="1.6" />
        </>
      ) : (
        <>
          <path d="M16 19v1M24 19v1" stroke-width="3" />
          <path d={isBot ? 'M17 28h6' : 'M16 25q4 4 8 0'} />
        </>
      )}
    </svg>
  );
}
