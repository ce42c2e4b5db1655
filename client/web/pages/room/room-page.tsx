import { t } from '@lingui/core/macro';
import { useLayoutEffect, useState } from 'preact/hooks';
import { endsMembership } from '../../../../shared/protocol/errors.ts';
import type { Membership } from '../../../../shared/protocol/routes.ts';
import { holdInTab, tabMembership, keptMemberships } from '../../device/memberships.ts';
import { screenOf } from '../../games/index.ts';
import { createPlayback } from '../../match/playback.ts';
import { createStage } from '../../match/stage.ts';
import { Notice } from '../card-page.tsx';
import { navigate, route as currentRoute, type StudyRoute, type RoomRoute } from '../router.ts';
import { Loaded, onDemand } from '../../ui/on-demand.tsx';
import { InRoom } from './in-room.tsx';
import { openRoomFeed, type RoomFeed } from '../../network/room-feed.ts';
import { messageOf } from '../../ui/problem.tsx';

const joining = onDemand(() => import('../join/join-page.tsx'));
// A guest who opens an invitation fetches it beside the catalogue, not after it.
if (currentRoute.peek().room) void joining.value;

interface ConnectedRoomProps {
  membership: Membership;
  study: StudyRoute | undefined;
  history: string | undefined;
  onRejoin: () => void;
}

function ConnectedRoom({ membership, study, history, onRejoin }: ConnectedRoomProps) {
  const [playback] = useState(() => createPlayback(createStage(screenOf)));
  const [feed, setFeed] = useState<RoomFeed>();
  useLayoutEffect(() => {
    const opened = openRoomFeed(membership, playback);
    setFeed(opened);
    return () => opened.close();
  }, []);
  if (!feed) return null;

  const { ended, link } = feed;
  const { frame } = playback;
  if (ended.value && !endsMembership(ended.value)) {
    return (
      <Notice title={t`This tab is disconnected`} onRetry={() => location.reload()}>
        {messageOf(ended.value)}
      </Notice>
    );
  }
  if (ended.value) {
    const isGone = ended.value.code === 'not-found';
    return (
      <Notice
        title={isGone ? t`This room has closed` : t`You are out of this room`}
        onRetry={isGone ? undefined : onRejoin}
      >
        {isGone ? messageOf(ended.value) : t`You left it, or the host removed you.`}
      </Notice>
    );
  }
  if (frame.value) return <InRoom feed={feed} frame={frame.value} study={study} history={history} />;
  if (feed.needsSignIn.value) {
    return (
      <Notice title={t`Sign in again`} onRetry={() => location.reload()}>
        {t`Your place is kept.`}
      </Notice>
    );
  }
  const { state, reason = t`The server cannot be reached. Still trying…` } = link.value;
  return state === 'reconnecting' ? <Notice title={t`Connecting…`}>{reason}</Notice> : <main tabIndex={-1} aria-busy />;
}

/** A TV is the device itself, so every tab on it is the same member. */
function heldMembership({ code, tv, member }: RoomRoute): Membership | undefined {
  const known = keptMemberships().filter(({ membership }) => membership.code === code);
  if (tv) return known.find((kept) => kept.tv)?.membership;
  return known.find(({ membership }) => membership.member === member)?.membership ?? tabMembership(code);
}

export function RoomPage({ study, ...route }: RoomRoute & { study: StudyRoute | undefined }) {
  const [membership, setMembership] = useState(() => heldMembership(route));

  useLayoutEffect(() => {
    if (membership && route.member) enter(membership);
  }, [membership, route.member]);

  function enter(admitted: Membership) {
    if (!route.tv) holdInTab(admitted);
    setMembership(admitted);
    if (route.pass ?? route.member) navigate(`r/${route.code}`, { replace: true });
  }

  if (!membership || route.pass) {
    return (
      <Loaded code={joining}>{({ JoinPage }) => <JoinPage key={route.pass} {...route} onAdmitted={enter} />}</Loaded>
    );
  }
  return (
    <ConnectedRoom
      key={membership.token}
      membership={membership}
      study={study}
      history={route.history}
      onRejoin={() => setMembership(undefined)}
    />
  );
}
