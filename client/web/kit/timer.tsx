import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { useTimeLeft } from '../match/clock.tsx';
import { HURRY_SECONDS } from '../match/countdown.tsx';
import { myTurn } from '../match/my-seats.ts';
import { useTable } from '../match/table-context.ts';
import './timer.css';

/**
 * The time left for the decision, as a bar that drains. It ticks at the end, and is absent without a limit.
 * `seconds` is a full bar, by default the time that was left when it appeared.
 */
export function Timer({ seconds }: { seconds?: number }): VNode | null {
  const { match, mySeats, tv, serverTime, sound } = useTable();
  const leftMs = useTimeLeft(match, serverTime);
  const left = Math.ceil((leftMs ?? 0) / 1000);
  const first = useMemo(() => left, [match.decision, leftMs === undefined]);
  const isHurry = left <= HURRY_SECONDS;
  // Ticking only for some would tell everyone nearby who is waited for.
  const ticks = tv || (match.waitingHidden ? mySeats.length > 0 : myTurn(match, mySeats));
  useEffect(() => {
    if (left > 0 && isHurry && ticks) sound('tick');
  }, [left]);
  if (leftMs === undefined) return null;
  // The bar takes a second to move, so it heads for where it should be by then.
  const share = Math.max(left - 1, 0) / Math.max(seconds ?? first, left, 1);
  return (
    // The page's own countdown has the digits, for screen readers too.
    <div class={`kit-timer ${isHurry ? 'kit-hurry' : ''}`} aria-hidden="true">
      <i key={match.decision} style={{ '--share': share }} />
    </div>
  );
}
