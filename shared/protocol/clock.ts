import type { Match, Settings } from './room.ts';

/** Each seat's bank of time, and what it gains with each of its moves. Both are in seconds. */
export type TimeControl = NonNullable<Settings['clock']>;

export const usualClocks: TimeControl[] = [
  { seconds: 60, increment: 0 },
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 5 },
  { seconds: 600, increment: 0 },
];

export type Timer = Pick<Match, 'deadline' | 'runsFrom'>;

/** The milliseconds that a timer has left at `now`, if it is set. */
export const timeLeft = ({ deadline, runsFrom = -Infinity }: Timer, now: number) =>
  deadline === undefined ? undefined : Math.max(deadline - Math.max(now, runsFrom), 0);

/** A clock with less than this left is shown as a warning. */
export const lowTimeMs = ({ seconds }: TimeControl) => Math.min(seconds / 6, 20) * 1000;

/** As "2:05". It reads 0:00 only once the time is up. */
export function makeTime(ms: number): string {
  const seconds = Math.ceil(Math.max(ms, 0) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** As chess players write it, minutes plus seconds: "3+2", or "0:30+0" where the minutes are not whole. */
export function makeTimeControl({ seconds, increment }: TimeControl): string {
  return `${seconds % 60 === 0 ? seconds / 60 : makeTime(seconds * 1000)}+${increment}`;
}

export function parseTimeControl(text: string): TimeControl | undefined {
  const [, minutes, seconds = 0, increment = 0] = /^(\d{1,6})(?::([0-5]\d))?(?: ?\+ ?(\d{1,6}))?$/.exec(text) ?? [];
  if (minutes === undefined) return undefined;
  return { seconds: Number(minutes) * 60 + Number(seconds), increment: Number(increment) };
}
