import { t } from '@lingui/core/macro';
import { ItemArt } from './item-art.tsx';
import { items } from './items.ts';
import { ResultPicture, type Result } from './result.tsx';
import { listItems } from './words.ts';
import './how-to-play.css';

const example = { type: 'spun', seat: 0, hand: [] as number[] } as const;

const lessons = (): [Result, string][] => [
  [{ ...example, slot: 2, result: 'gained' }, t`If the wheel stops on a piece that you lack, it is yours.`],
  [{ ...example, slot: 1, result: 'held' }, t`If you have that piece already, nothing happens.`],
  [
    { ...example, slot: 6, result: 'no-plate' },
    t`Food needs a plate: until you have one, you cannot take the sandwich, fruit or dessert.`,
  ],
  [
    { ...example, slot: 7, result: 'must-discard' },
    t`The mouse means lose a piece: you choose which. Your plate stays while there is food on it.`,
  ],
];

export function HowToPlay() {
  return (
    <>
      <p>
        <b>{t`Be the first to collect all seven pieces.`}</b>{' '}
        {t`On your turn, tap the wheel to spin it, or press Enter.`}{' '}
        {t`If you share a device, tap your own place setting instead.`}
      </p>
      <div class="tp-all-items" role="img" aria-label={listItems(items)}>
        {items.map((item) => (
          <ItemArt key={item} item={item} />
        ))}
      </div>
      {lessons().map(([result, lesson]) => (
        <p key={lesson} class="tp-lesson">
          <ResultPicture result={result} />
          {lesson}
        </p>
      ))}
    </>
  );
}
