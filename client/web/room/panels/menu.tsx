import { t } from '@lingui/core/macro';
import { ownPlayer } from '../../../../shared/protocol/seats.ts';
import { deviceStorage } from '../../device/storage.ts';
import { seatsInPlay } from '../../match/my-seats.ts';
import { Button } from '../../ui/button.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { LanguageButton } from '../../ui/language-button.tsx';
import { MuteButton } from '../../ui/mute-button.tsx';
import { downloadSave } from '../downloads.ts';
import { useRoom } from '../room-context.ts';
import type { Panel } from '../panel.ts';

export function Menu() {
  const view = useRoom();
  const { room, me, mySeats, isHost, isRunning, tournament, send, show } = view;
  const picksMatch = isHost && !tournament.value;
  const canResign = isRunning && seatsInPlay(room.match, mySeats).length > 0;
  const self = ownPlayer(room, me.id);
  const opener = (label: string, icon: IconName, panel: Panel, look?: string) => (
    <Button label={label} icon={icon} look={look} onClick={() => show(panel)} />
  );
  return (
    <>
      <div class="menu-tiles">
        {opener(t`Invite`, 'qr', { name: 'invite' })}
        {opener(t`People`, 'people', { name: 'people' })}
        {opener(t`Scoreboard`, 'trophy', { name: 'scoreboard' })}
        {opener(t`How to play`, 'help', { name: 'rules' })}
        {opener(t`Settings`, 'sliders', { name: 'settings' })}
        <MuteButton />
      </div>
      {!deviceStorage.isLasting() && (
        <p class="problem">
          {t`This browser keeps nothing, so closing this tab loses your place. To move, use Continue on another device.`}
        </p>
      )}
      <div class="menu-tiles menu-history">
        <a class="button" {...view.navigation.history()}>
          <Icon name="history" />
          <span>{t`History`}</span>
        </a>
        {room.match && <Button label={t`Save this game`} icon="save" onClick={() => downloadSave(view, room.game)} />}
        {picksMatch && opener(t`Load a saved game`, 'open', { name: 'load' })}
      </div>
      <div class="menu-list">
        {picksMatch && room.match?.outcome && (
          <Button
            label={t`Change seats`}
            icon="people"
            look="quiet"
            onClick={() => send({ type: 'end-match' }).then(() => show())}
          />
        )}
        {picksMatch && !isRunning && opener(t`Change game`, 'games', { name: 'games' }, 'quiet')}
        {picksMatch && !isRunning && opener(t`Tournament`, 'trophy', { name: 'tournament' }, 'quiet')}
        {self && opener(t`Change name`, 'pencil', { name: 'rename', player: self.id }, 'quiet')}
        {opener(t`Continue on another device`, 'phone', { name: 'pass' }, 'quiet')}
        <LanguageButton />
        {canResign && opener(t`Resign`, 'flag', { name: 'resign' }, 'quiet danger')}
        {picksMatch && isRunning && opener(t`End match`, 'stop', { name: 'end-match' }, 'quiet danger')}
        {opener(t`Leave room`, 'leave', { name: 'leave' }, 'quiet danger')}
      </div>
    </>
  );
}
