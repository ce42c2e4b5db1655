import { t } from '@lingui/core/macro';
import type { HeadToHead } from '../../../../shared/protocol/season.ts';
import { Name } from '../../ui/name.tsx';
import { wonHeading } from './standings.tsx';

export function HeadToHeadTable({ opponents }: { opponents: HeadToHead[] }) {
  if (opponents.length === 0) return <p class="soft">{t`No matches against anyone yet.`}</p>;
  return (
    <table class="standings" aria-label={t`Head to head`}>
      <thead>
        <tr>
          <th>{t({ message: 'Against', comment: 'Heads a column of opponents' })}</th>
          <th>{wonHeading()}</th>
          <th>{t({ message: 'Drawn', context: 'number of games' })}</th>
          <th>{t({ message: 'Lost', context: 'number of games' })}</th>
        </tr>
      </thead>
      <tbody>
        {opponents.map(({ player, name, wins, draws, losses }) => (
          <tr key={player}>
            <th scope="row">
              <span class="row">
                <Name>{name}</Name>
              </span>
            </th>
            <td>{wins}</td>
            <td>{draws}</td>
            <td>{losses}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
