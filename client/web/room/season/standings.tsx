import { t } from '@lingui/core/macro';
import type { SeasonStanding } from '../../../../shared/protocol/season.ts';
import { Icon } from '../../ui/icon.tsx';
import { Name } from '../../ui/name.tsx';
import './season.css';

export const wonHeading = () => t({ message: 'Won', context: 'number of games' });

export function Standings({ standings, caption }: { standings: SeasonStanding[]; caption?: string }) {
  const isRated = standings.some(({ rating }) => rating !== undefined);
  const scoreOf = ({ rating = 0, wins }: SeasonStanding) => (isRated ? rating : wins);
  const [leader] = standings.filter(({ mark }) => !mark);
  const leads = (row: SeasonStanding) => leader && !row.mark && row.wins > 0 && scoreOf(row) === scoreOf(leader);
  return (
    <table class="standings" aria-label={caption ?? t`Standings`}>
      <thead>
        <tr>
          <th>{caption ?? t`Player`}</th>
          {isRated && <th>{t({ message: 'Rating', comment: 'A number for playing strength, as in chess' })}</th>}
          <th>{wonHeading()}</th>
          <th>{t({ message: 'Played', context: 'number of games' })}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map((row) => (
          <tr key={row.player} class={row.mark && 'fixed-mark'}>
            <th scope="row">
              <span class="row">
                <Name>{row.name}</Name>
                {leads(row) && <Icon name="crown" />}
                {row.mark && <Icon name="flag" />}
              </span>
            </th>
            {isRated && (
              <td>
                <bdi>{`${row.rating ?? '–'}${row.provisional ? '?' : ''}`}</bdi>
              </td>
            )}
            <td>{row.played > 0 ? row.wins : '–'}</td>
            <td>{row.played || '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
