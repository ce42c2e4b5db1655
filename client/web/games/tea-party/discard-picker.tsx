import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { LOSE_A_PIECE } from '../../../../shared/games/tea-party/items.ts';
import { Icon } from '../../ui/icon.tsx';
import { isolate } from '../../ui/name.tsx';
import { tappingHand } from './hub.tsx';
import { ItemArt } from './item-art.tsx';
import { foods } from './items.ts';
import { askToGiveUp, wordGivingUp } from './words.ts';
import './discard-picker.css';

interface Props {
  /** Who is to choose, on a device that several share. */
  player: { name: string; face: ComponentChildren } | undefined;
  hand: number[];
  /** The items that may be given up. */
  choices: number[];
  onGive: (item: number) => void;
}

/** Where one, two or three foods sit on the plate. */
const servings = [
  [[32, 31, 36]],
  [
    [21, 31, 27],
    [43, 31, 27],
  ],
  [
    [32, 19, 25],
    [20, 39, 25],
    [44, 39, 25],
  ],
] as const;

/** One tap picks a piece, and another on the mouse gives it up. */
export function DiscardPicker({ player, hand, choices, onGive }: Props) {
  const [picked, setPicked] = useState<number>();
  const [nudges, setNudges] = useState(0);
  const served = hand.filter((item) => foods.includes(item));
  const isLocked = (item: number) => !choices.includes(item);

  // A tap on the locked plate shakes the food that holds it down. A new key starts the animation again.
  const picture = (item: number) => (
    <span key={nudges} class={nudges > 0 && (isLocked(item) || served.includes(item)) ? 'tp-nudged' : ''}>
      <svg viewBox="0 0 64 64" aria-hidden="true">
        <ItemArt item={item} />
        {isLocked(item) &&
          served.map((food, at) => <ItemArt key={food} item={food} at={servings[served.length - 1]?.[at]} />)}
      </svg>
    </span>
  );

  function question() {
    if (picked !== undefined) return askToGiveUp(picked);
    return player
      ? t`${{ name: isolate(player.name) }}, which piece will you give the mouse?`
      : t`Which piece will you give the mouse?`;
  }

  function pick(item: number) {
    setPicked(isLocked(item) ? undefined : item);
    setNudges(isLocked(item) ? nudges + 1 : 0);
  }

  return (
    <div class="tp-picker" role="group" aria-labelledby="tp-question">
      <div class="tp-choices">
        {hand.map((item) => (
          <button
            key={item}
            class="tp-choice"
            aria-label={isLocked(item) ? t`The plate is locked` : wordGivingUp(item)}
            aria-describedby={isLocked(item) ? 'tp-reason' : undefined}
            aria-disabled={isLocked(item)}
            aria-pressed={item === picked}
            data-focus={item === choices[0] || undefined}
            onClick={() => pick(item)}
          >
            {picture(item)}
            {isLocked(item) && <Icon name="lock" />}
          </button>
        ))}
      </div>
      <div class="tp-giving">
        {player?.face}
        <p id="tp-question" hidden={nudges > 0}>
          {question()}
        </p>
        <p id="tp-reason" hidden={nudges === 0}>
          {t`The plate stays: there is food on it.`}
        </p>
        <button
          class="tp-give"
          aria-label={t`Give it to the mouse`}
          aria-disabled={picked === undefined}
          onClick={() => picked !== undefined && onGive(picked)}
        >
          <ItemArt item={LOSE_A_PIECE} />
          {picked === undefined ? <Icon name="check" /> : tappingHand}
        </button>
      </div>
    </div>
  );
}
