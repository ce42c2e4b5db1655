import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { makeTimeControl, parseTimeControl, usualClocks, type TimeControl } from '../../../shared/protocol/clock.ts';
import type { Room } from '../../../shared/protocol/room.ts';
import { Loaded, onDemand } from '../ui/on-demand.tsx';
import { SelectRow } from '../ui/select-row.tsx';
import type { Send } from './game-screen.ts';

const custom = onDemand(() => import('./custom-clock.tsx'), 'panels');

function explain(clock: TimeControl | null, isPlaying: boolean): string | undefined {
  if (isPlaying) return t`A change applies from the next match.`;
  return clock ? t`Minutes each, plus seconds gained with every move.` : undefined;
}

export function ClockPicker({ room, isHost, send }: { room: Room; isHost: boolean; send: Send }) {
  const [isCustom, setCustom] = useState(false);
  const { clock } = room.settings;
  if (!isHost && !clock) return null;

  const names = new Set([...usualClocks, ...(clock ? [clock] : [])].map(makeTimeControl));
  const set = (clock: TimeControl | null) =>
    void send({ type: 'configure', settings: { clock } }).then((done) => done && setCustom(false));
  return (
    <div>
      <SelectRow
        label={t`Clock`}
        note={explain(clock, !!room.match && !room.match.outcome)}
        value={isCustom ? 'custom' : clock ? makeTimeControl(clock) : 'off'}
        options={[
          ['off', t({ message: 'Off', context: 'clock' })],
          ...[...names].map((name) => [name, name] as const),
          ['custom', t({ message: 'Custom…', context: 'clock' })],
        ]}
        fixed={!isHost}
        onChange={(name) => (name === 'custom' ? setCustom(true) : set(parseTimeControl(name) ?? null))}
      />
      {isCustom && <Loaded code={custom}>{({ CustomClock }) => <CustomClock from={clock} onSet={set} />}</Loaded>}
    </div>
  );
}
