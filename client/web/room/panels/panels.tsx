import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { shownCode } from '../../device/hidden-code.ts';
import { BotChoice } from '../../games/bot-choice.tsx';
import { webGame } from '../../games/index.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { isolate, Sentence } from '../../ui/name.tsx';
import { Loaded } from '../../ui/on-demand.tsx';
import { useRoom, type RoomView } from '../room-context.ts';
import { LoadInRoom } from '../saves/load-in-room.tsx';
import { tournamentCode } from '../tournament/code.ts';
import { ChatPanel } from './chat.tsx';
import { DeleteRoom, DownloadInstead, EndMatch, Leave, Resign } from './confirmations.tsx';
import { GamePicker } from './game-picker.tsx';
import { HandOver } from './hand-over.tsx';
import { Invite } from './invite.tsx';
import { Menu } from './menu.tsx';
import { AddPlayer, Rename } from './names.tsx';
import type { Panel } from '../panel.ts';
import { Pass } from './pass.tsx';
import { People } from './people.tsx';
import { PersonTools } from './person-tools.tsx';
import { Phrases } from './phrases.tsx';
import { RoomName } from './room-name.tsx';
import { ScoreboardPanel } from './scoreboard.tsx';
import { SettingsPanel } from './settings.tsx';
import { gameTitle } from '../../language/game-title.ts';
import './panels.css';

function contentOf(panel: Panel, { room, send, show }: RoomView): [title: ComponentChildren, body: ComponentChildren] {
  switch (panel.name) {
    case 'menu':
      return [<Sentence>{t`Room ${{ code: isolate(shownCode(room.code)) }}`}</Sentence>, <Menu />];
    case 'invite':
      return [t`Invite friends`, <Invite />];
    case 'chat':
      return [t`Chat`, <ChatPanel />];
    case 'rules':
      return [
        gameTitle(room.game),
        <Loaded code={webGame(room.game).code}>{({ screen }) => <screen.HowToPlay />}</Loaded>,
      ];
    case 'games':
      return [t`What shall we play?`, <GamePicker />];
    case 'people':
      return [t`People`, <People />];
    case 'person':
      return [t`People`, <PersonTools id={panel.id} />];
    case 'hand-over':
      return [t`Hand over a seat`, <HandOver seat={panel.seat} />];
    case 'pass':
      return [t`Continue on another device`, <Pass />];
    case 'scoreboard':
      return [t`Scoreboard`, <ScoreboardPanel />];
    case 'settings':
      return [t`Settings`, <SettingsPanel />];
    case 'room-name':
      return [t`Name of the room`, <RoomName />];
    case 'tournament': {
      const phrases = panel.phrases && <Phrases file={panel.phrases.file} />;
      return [
        phrases ? t`Your own phrases` : t`Tournament`,
        <Loaded code={tournamentCode}>{({ Setup }) => <Setup phrases={phrases} />}</Loaded>,
      ];
    }
    case 'add-bot':
      return [
        t`Add a bot`,
        <BotChoice game={room.game} onPick={(bot) => void send({ type: 'add-bot', bot }).then(() => show())} />,
      ];
    case 'add-player':
      return [t`Add a player here`, <AddPlayer />];
    case 'rename':
      return [t`Change name`, <Rename player={panel.player} />];
    case 'load':
      return [t`Load a saved game`, <LoadInRoom file={panel.file} />];
    case 'phrases':
      return [t`Your own phrases`, <Phrases file={panel.file} />];
    case 'resign':
      return [t`Resign?`, <Resign />];
    case 'end-match':
      return [t`End this match?`, <EndMatch />];
    case 'download-instead':
      return [t`Save this game`, <DownloadInstead />];
    case 'delete-room':
      return [t`Delete this room?`, <DeleteRoom />];
    case 'leave':
      return [t`Leave this room?`, <Leave />];
  }
}

/** One dialog for them all, so that focus goes back to where the first was opened from. */
export function Panels({ panel }: { panel: Panel }) {
  const view = useRoom();
  const [title, body] = contentOf(panel, view);
  return (
    <Dialog title={title} onClose={() => view.show()}>
      <div key={panel.name} class="stack">
        {body}
      </div>
    </Dialog>
  );
}
