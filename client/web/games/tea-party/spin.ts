import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { NumberedEvent } from '../../../../shared/protocol/room.ts';
import { isStill } from '../../device/motion.ts';
import { SPIN_MS } from './timing.ts';

export type Spin = Extract<NumberedEvent<'tea-party'>, { type: 'spun' }>;

export const SLOT_DEGREES = 45;
const WHOLE_TURNS = 2;
const FASTEST_TICK_MS = 55;

/** A little off the slot's centre, by the same amount on every device. */
export const restingAngle = (spin: Spin | undefined) =>
  spin ? ((spin.n * 7) % 21) - 10 - spin.slot * SLOT_DEGREES : 0;

/** Calls `onTick` as each peg passes the pointer, until the animation is over. */
function tickAlong(animation: Animation, from: number, to: number, onTick: () => void) {
  const pegAt = (progress: number) => Math.round((from + (to - from) * progress) / SLOT_DEGREES);
  let peg = pegAt(0);
  let tickedAt = 0;
  requestAnimationFrame(function listen(now) {
    if (animation.playState !== 'running') return;
    const passing = pegAt(animation.effect?.getComputedTiming().progress ?? 1);
    if (passing !== peg && now - tickedAt > FASTEST_TICK_MS) {
      tickedAt = now;
      onTick();
    }
    peg = passing;
    requestAnimationFrame(listen);
  });
}

/**
 * Turns the wheel from where it rests to the slot of `spin`. `turning` stays true until the animation itself has
 * finished, however slow the device, so that nothing can show the result early.
 */
export function useSpin(spin: Spin | undefined, before: Spin | undefined, onTick: () => void) {
  const wheel = useRef<HTMLDivElement>(null);
  const pointer = useRef<HTMLDivElement>(null);
  const [stopped, setStopped] = useState<number>();

  useLayoutEffect(() => {
    if (!spin || !wheel.current) return;
    const from = restingAngle(before);
    const to = from + ((restingAngle(spin) - from + 720) % 360) + WHOLE_TURNS * 360;
    const animation = wheel.current.animate(
      { transform: [`rotate(${from}deg)`, `rotate(${to}deg)`] },
      {
        duration: isStill() ? 0 : SPIN_MS,
        easing: 'cubic-bezier(0.2, 0.25, 0.2, 1)',
      },
    );
    animation.onfinish = () => setStopped(spin.n);
    let flick: Animation | undefined;
    tickAlong(animation, from, to, () => {
      // Two at once would be animated on the main thread.
      flick?.cancel();
      flick = pointer.current?.animate({ transform: ['rotate(-24deg)', 'none'] }, 130);
      onTick();
    });
    return () => animation.cancel();
  }, [spin?.n]);

  return { wheel, pointer, turning: !!spin && stopped !== spin.n };
}
