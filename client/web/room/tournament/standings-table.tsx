import { t } from '@lingui/core/macro';
import type { Tournament, TournamentStanding } from '../../../../shared/protocol/tournament.ts';
import { Name } from '../../ui/name.tsx';
import { Points } from './points.tsx';
import { wordStatus, wordTieBreak } from './words.ts';
import './standings-table.css';

interface Props {
  tournament: Tournament;
  rows: TournamentStanding[];
  /** The players to pick out. */
  mine?: string[];
}

export function StandingsTable({ tournament: { format, over, standings }, rows, mine = [] }: Props) {
  const tieBreak = wordTieBreak(format);
  // In a knockout, all who are still in share a place.
  const hasMedals = format !== 'knockout' || (over && standings[0]?.place === 1);
  return (
    <table class="ranking">
      {tieBreak && <caption class="soft">{tieBreak}</caption>}
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{t({ message: 'Place', context: 'in the standings' })}</span>
          </th>
          <th scope="col">{t`Player`}</th>
          <th scope="col">{t`Points`}</th>
          {tieBreak && <th scope="col">{t`Tie-break`}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { player, place, name, points, status } = row;
          const isGone = !over && (status === 'left' || status === 'out');
          const hasMedal =
            hasMedals && points > 0 && (over || standings.filter((other) => other.place === place).length <= 2);
          const note = over && status !== 'left' ? undefined : wordStatus(row);
          return (
            <tr key={player} class={`${mine.includes(player) ? 'mine' : ''} ${isGone ? 'soft' : ''}`}>
              <td>
                <span class={`rank ${hasMedal ? `rank-${place}` : ''}`}>{place}</span>
              </td>
              <th scope="row">
                <Name>{name}</Name> {note && <small class="soft">{note}</small>}
              </th>
              <td>
                <Points of={points} />
              </td>
              {tieBreak && (
                <td class="soft">
                  <Points of={row.tieBreak ?? 0} />
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
