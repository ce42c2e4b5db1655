import { Fragment } from 'preact';
import { tabMembership } from './device/memberships.ts';
import { language } from './language/language.ts';
import { Home } from './pages/home/home.tsx';
import { openDialogs } from './ui/dialog.tsx';
import { LiveRegion, Toast } from './ui/notices.tsx';
import { Loaded, onDemand } from './ui/on-demand.tsx';
import { StudyPage } from './pages/study/study-page.tsx';
import { PasswordPrompt } from './pages/password.tsx';
import { RoomPage } from './pages/room/room-page.tsx';
import { route } from './pages/router.ts';

const transferring = onDemand(() => import('./pages/transfer/transfer-page.tsx'), 'panels');

function Page() {
  const { room, study, transfer } = route.value;
  if (transfer !== undefined)
    return (
      <Loaded code={transferring}>{({ TransferPage }) => <TransferPage key={transfer} fragment={transfer} />}</Loaded>
    );
  const isInRoom = room && (!study || tabMembership(room.code));
  if (isInRoom) return <RoomPage key={`${room.code}/${room.tv}`} {...room} study={study} />;
  return study ? <StudyPage route={study} /> : <Home />;
}

export function App() {
  return (
    <Fragment key={language.value}>
      <Page />
      <PasswordPrompt />
      {openDialogs.value === 0 && <Toast />}
      <LiveRegion />
    </Fragment>
  );
}
