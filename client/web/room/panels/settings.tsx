import { t } from '@lingui/core/macro';
import type { Settings } from '../../../../shared/protocol/room.ts';
import { muted, notifying } from '../../device/preferences.ts';
import { canNotify } from '../../device/turn-alert.ts';
import { timeOptions } from '../../language/durations.ts';
import { manifestOf } from '../../language/games.ts';
import { ClockPicker } from '../../match/clock-picker.tsx';
import { Button } from '../../ui/button.tsx';
import { DeviceOptions } from '../../ui/device-options.tsx';
import { LanguageButton } from '../../ui/language-button.tsx';
import { Name } from '../../ui/name.tsx';
import { SelectRow } from '../../ui/select-row.tsx';
import { Switch } from '../../ui/switch.tsx';
import { describeNotifying, setNotifying } from '../notifying.ts';
import { useRoom } from '../room-context.ts';

const TURN_SECONDS = [10, 20, 30, 60, 120, 300];

function DeviceSettings() {
  return (
    <>
      <h3>{t`This device`}</h3>
      <div class="people">
        <div class="person">
          <span class="grow">{t`Language`}</span>
          <LanguageButton look="" />
        </div>
        <Switch
          label={t`Sound and vibration`}
          note={t`Effects, and a nudge on your turn.`}
          isOn={!muted.value}
          onChange={(isOn) => (muted.value = !isOn)}
        />
        <Switch
          label={t`Notifications`}
          note={describeNotifying()}
          isOn={notifying.value}
          fixed={!canNotify}
          onChange={setNotifying}
        />
        <DeviceOptions />
      </div>
    </>
  );
}

function RoomNameRow() {
  const { room, show } = useRoom();
  const { name } = room.settings;
  return (
    <div class="person">
      <span class="grow">
        {t`Name of the room`}
        <small class="notes soft">{name && <Name>{name}</Name>}</small>
      </span>
      <Button label={t`Name the room`} icon="pencil" look="quiet square" onClick={() => show({ name: 'room-name' })} />
    </div>
  );
}

const roomSwitches = () =>
  [
    ['locked', t`Lock the room`, t`Nobody new can join.`],
    ['chat', t`Chat`, t`Messages and reactions.`],
    ['winnerStays', t`Winner stays on`, t`At each rematch the losers join the queue, and the next in it play.`],
    ['hints', t`Hints between people`, t`Everyone sees when one is taken.`],
    ['shareHistory', t`Share the history`, t`Newcomers can open the matches and drawings from before they came.`],
  ] as const;

/** A setting that this member cannot change is shown only if the host has changed it. */
function RoomSettings() {
  const { room, isHost, send, show } = useRoom();
  const { settings } = room;
  const { turnSeconds } = settings;
  const game = manifestOf(room.game);
  // A stand-in cannot share or delete what the room has made.
  const isOwner = isHost && !room.owner;
  const mayChange = (setting: keyof Settings) => (setting === 'shareHistory' ? isOwner : isHost);
  const isChanged = (setting: keyof Settings) => (setting === 'chat' ? !settings.chat : !!settings[setting]);
  const switches = roomSwitches().filter(
    ([setting]) => (setting !== 'hints' || game.hints) && (mayChange(setting) || isChanged(setting)),
  );
  const configure = (settings: Partial<Settings>) => void send({ type: 'configure', settings });

  if (switches.length === 0 && !turnSeconds && !(game.clock && settings.clock)) return null;
  return (
    <>
      <h3>{isHost ? t`This room` : t`This room, as the host has set it`}</h3>
      <div class="people">
        {isHost && <RoomNameRow />}
        {switches.map(([setting, label, note]) => (
          <Switch
            key={setting}
            label={label}
            note={note}
            isOn={settings[setting]}
            fixed={!mayChange(setting)}
            onChange={(isOn) => configure({ [setting]: isOn })}
          />
        ))}
        {(isHost || isChanged('turnSeconds')) && (
          <SelectRow
            label={t`Turn timer`}
            note={t`When it runs out, a move is made for you.`}
            value={turnSeconds ?? 0}
            options={[[0, t({ message: 'Off', context: 'clock' })], ...timeOptions(TURN_SECONDS, turnSeconds)]}
            fixed={!isHost}
            onChange={(seconds) => configure({ turnSeconds: seconds || null })}
          />
        )}
        {game.clock && <ClockPicker room={room} isHost={isHost} send={send} />}
      </div>
      {isOwner && (
        <Button
          label={t`Delete this room…`}
          icon="bin"
          look="quiet danger"
          onClick={() => show({ name: 'delete-room' })}
        />
      )}
    </>
  );
}

export function SettingsPanel() {
  return (
    <>
      <DeviceSettings />
      <RoomSettings />
    </>
  );
}
