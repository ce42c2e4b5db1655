import { tabMembership } from './device/memberships.ts';
import { Home } from './home/home.tsx';
import { openDialogs } from './parts/dialog.tsx';
import { LiveRegion, Toast } from './parts/notices.tsx';
import { ReviewPage } from './review/review-page.tsx';
import { RoomPage } from './room/room-page.tsx';
import { route } from './router.ts';

function Page() {
  const { room, review } = route.value;
  const isInRoom = room && (!review || tabMembership(room.code));
  if (isInRoom) return <RoomPage key={`${room.code}/${room.tv}`} {...room} review={review} />;
  return review ? <ReviewPage {...review} /> : <Home />;
}

export function App() {
  return (
    <>
      <Page />
      {openDialogs.value === 0 && <Toast />}
      <LiveRegion />
    </>
  );
}
