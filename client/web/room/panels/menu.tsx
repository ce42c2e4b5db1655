import { t } from '@lingui/core/macro';
import { useId } from 'preact/hooks';
import type { Link } from '../navigation.ts';
import { deviceStorage } from '../../device/storage.ts';
import { seatsInPlay } from '../../match/my-seats.ts';
import { Button } from '../../ui/button.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { useRoom } from '../room-context.ts';
import type { Panel } from '../panel.ts';

interface SectionProps {
  label: string;
  note: string;
  icon: IconName;
  to: Panel | Link;
}

/** An entry with several things behind it, which its note names. */
function Section({ label, note, icon, to }: SectionProps) {
  const { show } = useRoom();
  const noteId = useId();
  const attributes = { class: 'button quiet', 'aria-label': label, 'aria-describedby': noteId };
  const content = (
    <>
      <Icon name={icon} />
      <span class="grow">
        {label}
        <small id={noteId} class="notes soft">
          {note}
        </small>
      </span>
      <Icon name="next" look="soft" />
    </>
  );
  return 'href' in to ? (
    <a {...attributes} {...to}>
      {content}
    </a>
  ) : (
    <button {...attributes} onClick={() => show(to)}>
      {content}
    </button>
  );
}

export function Menu() {
  const { room, mySeats, isHost, isRunning, tournament, navigation, show } = useRoom();
  const picksMatch = isHost && !tournament.value;
  const canResign = isRunning && seatsInPlay(room.match, mySeats).length > 0;
  const opener = (label: string, icon: IconName, panel: Panel, look?: string) => (
    <Button label={label} icon={icon} look={look} onClick={() => show(panel)} />
  );
  return (
    <>
      <div class="menu-tiles">
        {opener(t`Invite`, 'qr', { name: 'invite' })}
        {opener(t`Scoreboard`, 'trophy', { name: 'scoreboard' })}
        {opener(t`How to play`, 'help', { name: 'rules' })}
      </div>
      {!deviceStorage.isLasting() && (
        <p class="problem">
          {t`This browser keeps nothing, so closing this tab loses your place. To move, use Continue on another device, under People.`}
        </p>
      )}
      <div class="menu-list menu-sections">
        {picksMatch && !isRunning && (
          <Section label={t`Change game`} note={t`Games, seats and tournaments`} icon="games" to={{ name: 'games' }} />
        )}
        <Section label={t`People`} note={t`Players, names and devices`} icon="people" to={{ name: 'people' }} />
        <Section
          label={t`History`}
          note={t`Past matches, saving and loading`}
          icon="history"
          to={navigation.history()}
        />
        <Section label={t`Settings`} note={t`Language, sound and the room`} icon="sliders" to={{ name: 'settings' }} />
      </div>
      <div class="menu-list menu-exits">
        {canResign && opener(t`Resign`, 'flag', { name: 'resign' }, 'quiet danger')}
        {picksMatch && isRunning && opener(t`End match`, 'stop', { name: 'end-match' }, 'quiet danger')}
        {opener(t`Leave room`, 'leave', { name: 'leave' }, 'quiet danger')}
      </div>
    </>
  );
}
