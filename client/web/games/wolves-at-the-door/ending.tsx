import { wolvesLeft } from '../../../../shared/games/wolves-at-the-door/counts.ts';
import type { Props } from './props.ts';
import { Square } from './square.tsx';
import { Chapters, Mentions, Recap } from './story.tsx';
import { Village } from './village.tsx';
import { wordVerdict } from './words.ts';

/** Every role, and then every night and day. */
export function Ending(table: Props) {
  const { view, tv } = table;
  return (
    <div class={`wd-ending ${tv ? 'wd-tv' : ''}`} style={{ '--seats': view.alive.length }}>
      <Village isNight={view.ending?.side !== 'village'} asleep={1} wolves={wolvesLeft(view)}>
        <h2>{wordVerdict(table)}</h2>
      </Village>
      <div class="wd-stage">
        <Square table={table} />
      </div>
      <div class="wd-story">
        <Mentions {...table} />
        {tv ? <Recap {...table} /> : <Chapters {...table} />}
      </div>
    </div>
  );
}
