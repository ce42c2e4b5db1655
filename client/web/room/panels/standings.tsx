import { t } from '@lingui/core/macro';
import type { Standing } from '../../../../shared/protocol/messages.ts';
import { Icon } from '../../ui/icon.tsx';
import { Name } from '../../ui/name.tsx';
import './standings.css';

export function Standings({ standings }: { standings: Standing[] }) {
  const most = standings[0]?.wins;
  return (
    <table class="standings" aria-label={t`Standings`}>
      <thead>
        <tr>
          <th>{t`Player`}</th>
          <th>{t({ message: 'Won', context: 'number of games' })}</th>
          <th>{t({ message: 'Played', context: 'number of games' })}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ player, name, wins, played }) => (
          <tr key={player}>
            <th scope="row">
              <span class="row">
                <Name>{name}</Name>
                {wins > 0 && wins === most && <Icon name="crown" />}
              </span>
            </th>
            <td>{wins}</td>
            <td>{played}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
