import { plural, t } from '@lingui/core/macro';
import { Players } from '../../kit/index.ts';
import type { Props } from './props.ts';

/** More than this do not fit a phone's screen, so their list scrolls. */
const MOST_TILES = 10;

/** Everyone by their scores, with who has handed in. */
export function Roster({ view: { scores, finished = [], out, round }, tv }: Props) {
  const scoreOf = (seat: number) => scores[seat] ?? 0;
  const seats = [...scores.keys()].filter((seat) => !out.includes(seat));
  const tick = (
    <svg class="ll-tick" viewBox="0 0 24 24" role="img" aria-label={t`Handed in`}>
      <path d="M6 13l4 4 8-9" />
    </svg>
  );
  return (
    <Players
      compact={!tv && seats.length > MOST_TILES}
      seats={seats.sort((one, other) => scoreOf(other) - scoreOf(one))}
      mark={(seat) => finished.includes(seat) && tick}
      note={(seat) => round > 0 && plural({ points: scoreOf(seat) }, { one: '# point', other: '# points' })}
    />
  );
}
