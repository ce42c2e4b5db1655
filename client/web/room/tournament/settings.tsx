import { t } from '@lingui/core/macro';
import type { Format } from '../../../../shared/protocol/tournament-formats.ts';
import type { TournamentSettings } from '../../../../shared/protocol/tournament.ts';
import { timeOptions } from '../../language/durations.ts';
import { manifestOf } from '../../language/games.ts';
import { SelectRow } from '../../ui/select-row.tsx';
import { Switch } from '../../ui/switch.tsx';
import { useRoom } from '../room-context.ts';

interface Props {
  settings: TournamentSettings;
  onChange: (changes: Partial<TournamentSettings>) => unknown;
}

export function AutomaticRounds({ format, settings, onChange }: Props & { format: Format }) {
  const { auto, pauseSeconds, forfeitSeconds } = settings;
  const hasRounds = format !== 'split';
  return (
    <>
      <Switch
        label={hasRounds ? t`Automatic rounds` : t`Automatic forfeits`}
        note={hasRounds ? t`Rounds start by themselves, and no-shows forfeit.` : t`No table waits long for a no-show.`}
        isOn={auto}
        onChange={(auto) => onChange({ auto })}
      />
      {auto && hasRounds && (
        <SelectRow
          label={t`Pause between rounds`}
          value={pauseSeconds}
          options={timeOptions([5, 10, 30, 60, 120, 300], pauseSeconds)}
          onChange={(pauseSeconds) => onChange({ pauseSeconds })}
        />
      )}
      {auto && (
        <SelectRow
          label={t`Forfeit when offline for`}
          value={forfeitSeconds}
          options={timeOptions([30, 60, 120, 300], forfeitSeconds)}
          onChange={(forfeitSeconds) => onChange({ forfeitSeconds })}
        />
      )}
    </>
  );
}

export function Allowances({ settings, onChange }: Props) {
  const { room, send } = useRoom();
  const { takebacks, hints } = manifestOf(room.game);
  return (
    <>
      {takebacks && (
        <Switch
          label={t`Takebacks`}
          note={t`The opponent has to agree.`}
          isOn={settings.takebacks}
          onChange={(takebacks) => onChange({ takebacks })}
        />
      )}
      {hints && (
        <Switch
          label={t`Hints`}
          note={t`Everyone sees when one is taken.`}
          isOn={room.settings.hints}
          onChange={(hints) => send({ type: 'configure', settings: { hints } })}
        />
      )}
    </>
  );
}
