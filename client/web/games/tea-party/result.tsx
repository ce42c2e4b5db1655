import { LOSE_A_PIECE } from '../../../../shared/games/tea-party/items.ts';
import type { GameEvent } from '../../../../shared/games/index.ts';
import type { NumberedEvent } from '../../../../shared/protocol/room.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Sound } from '../../device/sounds.ts';
import { ItemArt } from './item-art.tsx';
import { PLATE } from './items.ts';

export type Result = GameEvent<'tea-party'>;

export const isResult = (event: NumberedEvent<'tea-party'> | undefined) =>
  event?.type === 'spun' || event?.type === 'discarded';

const kindOf = (result: Result) => (result.type === 'spun' ? result.result : result.type);
const itemOf = (result: Result) => (result.type === 'spun' ? result.slot : result.item);

const sounds = {
  gained: 'gain',
  held: 'tap',
  'no-plate': 'tap',
  'must-discard': 'lose',
  'nothing-to-lose': 'tap',
  discarded: 'drop',
} as const;

export const soundOf = (result: Result): Sound => sounds[kindOf(result)];

/** The same news without words: a plus for a gain, a tick for what is held, food over a missing plate, the mouse. */
export function ResultPicture({ result }: { result: Result }) {
  const kind = kindOf(result);
  const item = itemOf(result);
  const badge = ({ gained: 'plus', held: 'check', 'no-plate': 'close' } as const)[kind as string];
  return (
    <span class={`tp-picture ${kind}`} aria-hidden="true">
      <svg viewBox="0 0 100 100">
        {kind === 'no-plate' ? (
          <>
            <ItemArt item={PLATE} missing at={[50, 52, 88]} />
            <ItemArt item={item} at={[50, 48, 48]} />
          </>
        ) : kind === 'discarded' ? (
          <>
            <ItemArt item={LOSE_A_PIECE} at={[46, 40, 60]} />
            <ItemArt item={item} at={[66, 70, 42]} />
          </>
        ) : (
          <ItemArt item={item} at={[50, 50, 70]} />
        )}
      </svg>
      {badge && <Icon name={badge} />}
    </span>
  );
}
