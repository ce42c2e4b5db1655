import { makeTimeControl, parseTimeControl, type TimeControl } from '../../../shared/protocol/clock.ts';
import { reasonIn } from '../../../shared/text/refuse.ts';
import { clockSchema } from '../../../shared/protocol/room.ts';
import type { SaveLine } from '../definition.ts';
import { foldForms, lineWithKey, quote, refuseLine } from './save-format.ts';

export interface SavedClocks {
  clock: TimeControl;
  /** Milliseconds left, by seat. */
  clocks: number[];
}

export const isClockLine = ({ key }: SaveLine) => key === 'clock' || key === 'time left';

/** As "2:41.350", or "2:41" where that is exact. */
function writeTime(ms: number): string {
  const seconds = ((ms % 60_000) / 1000).toFixed(3).padStart(6, '0');
  return `${Math.floor(ms / 60_000)}:${seconds.replace('.000', '')}`;
}

export function writeClocks({ clock, clocks }: SavedClocks): string[] {
  return [`Clock: ${makeTimeControl(clock)}`, `Time left: ${clocks.map(writeTime).join(' ')}`];
}

const valueOf = (line: SaveLine) => foldForms(line.value).replace(/[ ,;]+$/, '');

function readTimes(line: SaveLine, seats: number): number[] {
  const times = valueOf(line).split(/[,;]? |;/);
  if (times.length !== seats) refuseLine(line, 'times-missing', { count: seats });
  return times.map((time) => {
    const [, minutes, seconds] = /^(\d{1,4}):([0-5]\d(?:[.,]\d{1,3})?)$/.exec(time) ?? [];
    if (!minutes || !seconds) refuseLine(line, 'bad-time', { text: quote(time) });
    return Math.round((Number(minutes) * 60 + Number(seconds.replace(',', '.'))) * 1000);
  });
}

/** Without a line for the time left, the clocks are full. */
export function readClocks(lines: SaveLine[], seats: number): SavedClocks | undefined {
  const [control, left] = [lineWithKey(lines, 'clock'), lineWithKey(lines, 'time left')];
  if (!control) return left && refuseLine(left, 'clock-missing');
  const typed = parseTimeControl(valueOf(control));
  if (!typed) refuseLine(control, 'bad-clock', { text: quote(control.value) });
  const { data: clock, error } = clockSchema.safeParse(typed);
  if (!clock) refuseLine(control, reasonIn(error));
  return { clock, clocks: left ? readTimes(left, seats) : Array.from({ length: seats }, () => clock.seconds * 1000) };
}
