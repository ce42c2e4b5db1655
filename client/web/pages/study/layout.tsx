import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useTitle } from '../../device/use-title.ts';
import { isMyTurn, type RoomView } from '../../room/room-context.ts';
import { Icon } from '../../ui/icon.tsx';
import { linkTo } from '../router.ts';
import { LanguageButton } from '../../ui/language-button.tsx';
import './layout.css';

function HomeLink({ title }: { title: string }) {
  useTitle(title);
  return (
    <a class="button quiet square" aria-label={t`Home`} {...linkTo('')}>
      <Icon name="home" />
    </a>
  );
}

function RoomLink({ view }: { view: RoomView }) {
  return (
    <a class={`button ${view.isRunning ? 'primary' : ''}`} {...linkTo(`r/${view.room.code}`)}>
      <Icon name="back" />
      {isMyTurn(view) ? t`Your turn` : t`Room`}
    </a>
  );
}

interface Props {
  title: string;
  room: RoomView | undefined;
  children: ComponentChildren;
}

export function StudyLayout({ title, room, children }: Props) {
  return (
    <div class="study-page">
      <header class="row">
        {room ? <RoomLink view={room} /> : <HomeLink title={title} />}
        <h1 class="grow">{title}</h1>
        <LanguageButton look="quiet square" />
      </header>
      <main tabIndex={-1}>{children}</main>
    </div>
  );
}
