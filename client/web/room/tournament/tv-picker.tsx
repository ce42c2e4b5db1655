import { t } from '@lingui/core/macro';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { useRoom } from '../room-context.ts';
import { tablesOf } from './pairings.ts';
import { tableName } from './words.ts';

/** The host's choice of what the TVs show, if there are any. */
export function TvPicker({ tournament }: { tournament: Tournament }) {
  const { room, send } = useRoom();
  if (!room.members.some(({ tv }) => tv)) return null;
  const pick = (value: string) => void send({ type: 'show-table', table: value ? Number(value) : null });
  return (
    <label class="row">
      <b>{t`On the TV`}</b>
      <select
        class="input grow"
        value={tournament.shownTable ?? ''}
        onChange={({ currentTarget }) => pick(currentTarget.value)}
      >
        <option value="">{t({ message: 'Automatic', comment: 'The TV chooses what to show' })}</option>
        {tablesOf(tournament).map(({ table = 0 }) => (
          <option key={table} value={table}>
            {tableName(table)}
          </option>
        ))}
      </select>
    </label>
  );
}
