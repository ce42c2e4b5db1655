import { useEffect, useState } from 'preact/hooks';
import { LOOKING_SECONDS } from '../../../../shared/games/pass-the-picture/paces.ts';
import { tabStorage } from '../../device/storage.ts';
import { useDrawing } from './load-drawing.ts';
import { moveQuietly, type Props } from './moves.ts';
import { pageKey } from './use-work.ts';

const STORAGE_KEY = 'pass-the-picture-look';
/** A picture takes a moment to arrive, so nobody sees it for the whole time. */
const ENOUGH_SECONDS = LOOKING_SECONDS - 3;

function secondsSeen(key: string): number {
  const kept = tabStorage.read(STORAGE_KEY);
  return Array.isArray(kept) && kept[0] === key ? Number(kept[1]) : 0;
}

/**
 * Whether the player is still to look at the picture that they will copy. Only the seconds in which it was on the
 * screen count, so someone who was offline, on a slow link or in another app has their look afterwards.
 */
export function useLook(props: Props): boolean {
  const { hand, phase } = props.match.view;
  const key = hand ? pageKey(props, hand) : '';
  const [, counted] = useState(0);
  const seconds = secondsSeen(key);
  const look = phase === 'working' ? hand?.look : undefined;
  const hasSeenEnough = seconds >= (look === 'owed' ? ENOUGH_SECONDS : LOOKING_SECONDS);
  const isShown = !!useDrawing(hand?.task === 'copy' ? hand.given?.drawing : undefined, props.attachment);

  useEffect(() => {
    if (!isShown) return undefined;
    const timer = setInterval(() => {
      if (document.hidden) return;
      tabStorage.write(STORAGE_KEY, [key, secondsSeen(key) + 1]);
      counted((ticks) => ticks + 1);
    }, 1000);
    return () => clearInterval(timer);
  }, [isShown, key]);

  useEffect(() => {
    if (look && hasSeenEnough) void moveQuietly(props, { type: 'ready' });
    else if (look === 'owed') void moveQuietly(props, { type: 'look' });
  }, [look, hasSeenEnough, key]);

  return phase === 'looking' ? !!hand?.given?.drawing : !!look && !hasSeenEnough;
}
