import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { lowTimeMs, makeTime, timeLeft, type TimeControl, type Timer } from '../../../shared/protocol/clock.ts';
import './clock.css';

/** A timed match's clocks, as the server last told of them. */
export interface Timing extends Timer {
  control: TimeControl;
  clocks: number[];
  mover: number | undefined;
  serverTime: () => number;
}

const TENTHS_BELOW_MS = 10_000;

/** The milliseconds that a timer has left. Draws again just as they pass each whole second, or tenth once under `fineMs`. */
export function useTimeLeft(timer: Timer, serverTime: () => number, fineMs = 0): number | undefined {
  const [, redraw] = useState(0);
  const { deadline } = timer;
  const left = timeLeft(timer, serverTime());
  useEffect(() => {
    if (deadline === undefined || !left) return;
    const step = left <= fineMs ? 100 : 1000;
    const wait = setTimeout(() => redraw((count) => count + 1), ((deadline - serverTime()) % step) + 1);
    return () => clearTimeout(wait);
  });
  return left;
}

interface Props {
  timing: Timing;
  seat: number;
  /** Called as the running clock turns low. */
  onLow?: (time: string) => void;
}

export function Clock({ timing, seat, onLow }: Props) {
  const { control, clocks, mover, serverTime } = timing;
  const bank = clocks[seat] ?? 0;
  const running = useTimeLeft(seat === mover ? timing : {}, serverTime, TENTHS_BELOW_MS);
  // The server's time is known only to within the link's delay, which must not show as time gained.
  const left = Math.min(running ?? bank, bank);
  const isLow = left < lowTimeMs(control);
  const isWarned = isLow && running !== undefined;
  useEffect(() => {
    if (isWarned) onLow?.(makeTime(left));
  }, [isWarned]);
  const tenths = Math.ceil(left / 100);
  return (
    <span
      class={`clock ${running === undefined ? '' : 'running'} ${isLow ? 'low' : ''}`}
      role="timer"
      aria-label={t`Time left`}
    >
      {tenths * 100 < TENTHS_BELOW_MS ? `0:0${(tenths / 10).toFixed(1)}` : makeTime(left)}
    </span>
  );
}
