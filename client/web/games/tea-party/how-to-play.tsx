import { ItemArt } from './item-art.tsx';
import { itemName, items } from './items.ts';
import { ResultPicture, type Result } from './result.tsx';
import './how-to-play.css';

const example = { type: 'spun', seat: 0, hand: [] as number[] } as const;

const lessons: [Result, string][] = [
  [{ ...example, slot: 2, result: 'gained' }, 'If the wheel stops on a piece that you lack, it is yours.'],
  [{ ...example, slot: 1, result: 'held' }, 'If you have that piece already, nothing happens.'],
  [
    { ...example, slot: 6, result: 'no-plate' },
    'Food needs a plate: until you have one, you cannot take the sandwich, fruit or dessert.',
  ],
  [
    { ...example, slot: 7, result: 'must-discard' },
    'The mouse means lose a piece: you choose which. Your plate stays while there is food on it.',
  ],
];

export function HowToPlay() {
  return (
    <>
      <p>
        <b>Be the first to collect all seven pieces.</b> On your turn, tap the wheel to spin it, or press Enter.
      </p>
      <div class="tp-all-items" role="img" aria-label={items.map(itemName).join(', ')}>
        {items.map((item) => (
          <ItemArt key={item} item={item} />
        ))}
      </div>
      {lessons.map(([result, lesson]) => (
        <p key={lesson} class="tp-lesson">
          <ResultPicture result={result} />
          {lesson}
        </p>
      ))}
    </>
  );
}
