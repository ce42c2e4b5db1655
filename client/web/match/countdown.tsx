import { plural, t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import { makeTime, type Timer } from '../../../shared/protocol/clock.ts';
import { announce } from '../ui/notices.tsx';
import { useTimeLeft } from './clock.tsx';

export const HURRY_SECONDS = 5;

interface Props {
  timer: Timer;
  serverTime: () => number;
  /** It is this device's time that is running out. */
  isMine: boolean;
}

export function Countdown({ timer, serverTime, isMine }: Props) {
  const left = useTimeLeft(timer, serverTime) ?? 0;
  const seconds = Math.ceil(left / 1000);
  useEffect(() => {
    if (seconds === HURRY_SECONDS && isMine)
      announce(plural(seconds, { one: '# second left.', other: '# seconds left.' }));
  }, [seconds]);
  return (
    <span class={`countdown ${seconds <= HURRY_SECONDS ? 'hurry' : ''}`} role="timer" aria-label={t`Time left`}>
      {makeTime(left)}
    </span>
  );
}
