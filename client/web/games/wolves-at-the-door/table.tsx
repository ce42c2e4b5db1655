import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import { seatsIn, wolvesLeft } from '../../../../shared/games/wolves-at-the-door/counts.ts';
import { Button } from '../../kit/index.ts';
import { Ending } from './ending.tsx';
import { Phase } from './phase.tsx';
import type { Props } from './props.ts';
import { Reveal } from './reveal.tsx';
import { RoleArt } from './role-art.tsx';
import { Village } from './village.tsx';
import { wordRound, wordWolvesLeft } from './words.ts';
import './table.css';

export function Table(table: Props) {
  const { view, playing, tv, moves, move, sound } = table;
  const { phase, round } = view;
  const closing = playing?.type === 'night' || playing?.type === 'day' ? playing : undefined;
  const lastVote = table.events.findLast(({ type }) => type === 'voted')?.n;
  useEffect(() => {
    if (tv && phase === 'day' && view.answered > 0) sound('drop');
  }, [lastVote]);

  if (phase === 'over') return <Ending {...table} />;
  const wolves = wolvesLeft(view);
  const isNight = phase === 'night' && !closing;
  return (
    <div
      class={`wd-table wd-${closing ? 'closing' : phase} ${tv ? 'wd-tv' : ''}`}
      style={{ '--seats': view.alive.length }}
    >
      <Village isNight={isNight} asleep={view.answered / seatsIn(view).length} wolves={wolves}>
        <h2>{phase === 'roles' ? t`The roles` : wordRound(closing ? 'day' : phase, round)}</h2>
        <p role="img" aria-label={wordWolvesLeft(wolves)} title={wordWolvesLeft(wolves)}>
          <RoleArt role="wolf" /> × {wolves}
        </p>
        {!closing && moves.some(({ type }) => type === 'move-on') && (
          <Button
            key={`${phase} ${round}`}
            label={t`Move on`}
            confirm={t`Move on without those who have not answered?`}
            onClick={() => move({ type: 'move-on' })}
          />
        )}
      </Village>
      {closing ? (
        <Reveal key={closing.n} chapter={closing} table={table} />
      ) : (
        <Phase key={`${phase} ${round}`} {...table} />
      )}
    </div>
  );
}
