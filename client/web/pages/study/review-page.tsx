import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { webGame } from '../../games/index.ts';
import { gameIds } from '../../language/games.ts';
import type { RoomView } from '../../room/room-context.ts';
import { Loaded } from '../../ui/on-demand.tsx';
import { Notice } from '../card-page.tsx';
import type { ReviewRoute } from '../router.ts';
import { queriedNumber, reviewPath, usePlace } from './addresses.ts';
import { StudyLayout } from './layout.tsx';
import { recallMatch } from './recall-match.ts';
import { studyProps } from './study-props.ts';
import { gameTitle } from '../../language/game-title.ts';

const queriedSeat = (name: string) => [0, 1].find((seat) => seat === queriedNumber(name));

export function ReviewPage({ game: asked, record, room }: ReviewRoute & { room?: RoomView }) {
  const [link] = useState(() => ({
    match: queriedNumber('match'),
    resigned: queriedSeat('resigned'),
    outOfTime: queriedSeat('out-of-time'),
  }));
  const { match } = link;
  const known = room && match !== undefined ? recallMatch(room, match, record) : undefined;
  const resigned = known?.resigned ?? link.resigned;
  const outOfTime = known?.outOfTime ?? link.outOfTime;
  const ending = { resigned, 'out-of-time': outOfTime };
  // The match's number means nothing outside the room.
  const place = usePlace(
    record,
    (place) => reviewPath(asked, place, { match, ...ending }),
    (place) => reviewPath(asked, place, ending),
  );
  const game = gameIds.find((id) => id === asked);
  const code = game && webGame(game).review;
  if (!code) return <Notice title={t`No review here`}>{t`This link is not to a game that has reviews.`}</Notice>;
  return (
    <StudyLayout title={t`${{ game: gameTitle(game) }} review`} room={room}>
      <Loaded code={code}>
        {({ Review }) => (
          <Review
            {...studyProps(game, room)}
            {...place}
            resigned={resigned}
            outOfTime={outOfTime}
            mySeat={known?.mySeat}
          />
        )}
      </Loaded>
    </StudyLayout>
  );
}
