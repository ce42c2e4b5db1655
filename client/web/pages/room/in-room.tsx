import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { seatsOf } from '../../../../shared/protocol/seats.ts';
import { readsAloud } from '../../device/preferences.ts';
import { useFileDrop } from '../../device/use-file-drop.ts';
import { canPush, needsHomeScreen } from '../../device/turn-alert.ts';
import { useWakeLock } from '../../device/use-wake-lock.ts';
import { manifestOf } from '../../language/games.ts';
import { Lobby } from '../../room/lobby/lobby.tsx';
import type { Panel } from '../../room/panel.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded, LoadFailure, onDemand } from '../../ui/on-demand.tsx';
import { StudyPage } from '../study/study-page.tsx';
import { navigate, type StudyRoute } from '../router.ts';
import { ChatBubbles } from '../../room/chat-bubbles.tsx';
import { LinkNotice } from '../../room/link-notice.tsx';
import { MatchTable } from '../../room/match-table.tsx';
import { QueueLine } from '../../room/queue-line.tsx';
import type { Frame } from '../../match/playback.ts';
import { RoomContext, type RoomView } from '../../room/room-context.ts';
import type { RoomFeed } from '../../network/room-feed.ts';
import { TopBar } from '../../room/top-bar.tsx';
import { tournamentCode } from '../../room/tournament/code.ts';
import { useAlerts } from '../../room/use-alerts.ts';
import { navigationFrom } from './navigation.ts';
import '../../room/room.css';
import '../../room/top-bar.css';

const panels = onDemand(() => import('../../room/panels/panels.tsx'), 'panels');
const claims = onDemand(() => import('../../room/panels/claims.tsx'), 'panels');
const push = onDemand(() => import('../../room/push/push.tsx'), 'push');
const narration = onDemand(() => import('../../room/narrator.ts'));
const historyPage = onDemand(() => import('../history/history-page.tsx'), 'history');
const historyFull = onDemand(() => import('../../room/history-full.tsx'), 'history');
const tvPage = onDemand(() => import('../tv/tv-page.tsx'), 'panels');

function OpenPanel({ panel, onClose }: { panel: Panel; onClose: () => void }) {
  if (panels.value) return <panels.value.Panels panel={panel} />;
  return panels.failed ? (
    <Dialog title={t`Not just now`} onClose={onClose}>
      <LoadFailure />
    </Dialog>
  ) : null;
}

interface Props {
  feed: RoomFeed;
  frame: Frame;
  study: StudyRoute | undefined;
  history: string | undefined;
}

export function InRoom({ feed, frame, study, history }: Props) {
  const [panel, show] = useState<Panel>();
  const { room } = frame;
  const { member } = feed.membership;
  const full = room.history.full && historyFull.value;
  const view: RoomView = {
    ...feed,
    ...full?.askingFirst(feed),
    ...frame,
    me: room.members.find(({ id }) => id === member) ?? { id: member, name: '', online: true },
    isHost: room.host === member,
    mySeats: seatsOf(room.seats, member),
    isRunning: !!room.match && !room.match.outcome,
    show,
    navigation: navigationFrom(feed),
  };
  useEffect(() => {
    if (study ?? history !== undefined) show(undefined);
  }, [study, history]);
  const tournament = feed.tournament.value;
  useEffect(() => {
    // A round begins whether or not its players have finished reviewing the last.
    if (study && tournament && view.isRunning && view.mySeats.length > 0) navigate(`r/${room.code}`);
  }, [room.match?.number]);
  useAlerts(view);
  useWakeLock(view.isRunning || tournament?.over === false || !!view.me.tv);
  useFileDrop((file) => {
    const isList = view.isHost && manifestOf(room.game).phrases && /\.(csv|tsv|xlsx?)$/i.test(file.name);
    if (panel?.name === 'tournament' && (isList || panel.phrases)) show({ name: 'tournament', phrases: { file } });
    else show({ name: isList || panel?.name === 'phrases' ? 'phrases' : 'load', file });
  });
  const hasClaims =
    room.members.some(({ claim }) => claim) ||
    room.players.some(({ formerMembers }) => formerMembers?.includes(member));

  function page() {
    if (view.me.tv) return <Loaded code={tvPage}>{({ TvPage }) => <TvPage />}</Loaded>;
    if (study) return <StudyPage route={study} room={view} />;
    if (history !== undefined)
      return <Loaded code={historyPage}>{({ HistoryPage }) => <HistoryPage page={history} />}</Loaded>;
    const isChatOpen = panel?.name === 'chat';
    if (tournament) {
      return (
        <Loaded code={tournamentCode}>
          {({ TournamentRoom }) => <TournamentRoom tournament={tournament} isChatOpen={isChatOpen} />}
        </Loaded>
      );
    }
    return (
      <div class={room.match ? 'room in-match' : 'room'}>
        <TopBar isChatOpen={isChatOpen} />
        {room.match ? <MatchTable key={room.match.number} match={room.match} /> : <Lobby />}
        {room.match && <QueueLine />}
      </div>
    );
  }

  return (
    <RoomContext.Provider value={view}>
      {page()}
      {panel && !study && !view.me.tv && <OpenPanel panel={panel} onClose={() => show(undefined)} />}
      {hasClaims && !view.me.tv && <Loaded code={claims}>{({ Claims }) => <Claims />}</Loaded>}
      {(canPush || needsHomeScreen) && !view.me.tv && push.value && <push.value.Push />}
      {readsAloud.value && narration.value && <narration.value.Narrator />}
      {full && <full.HistoryFull />}
      <LinkNotice />
      {(view.me.tv ?? study ?? history !== undefined) && <ChatBubbles hidden={false} />}
    </RoomContext.Provider>
  );
}
