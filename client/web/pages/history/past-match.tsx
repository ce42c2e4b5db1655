import { t } from '@lingui/core/macro';
import type { GameId } from '../../../../shared/games/catalogue.ts';
import type { OpenedEntry } from '../../../../shared/protocol/history.ts';
import type { Match, Room } from '../../../../shared/protocol/room.ts';
import { pastRoom } from '../../../connection/past-room.ts';
import { webGame } from '../../games/index.ts';
import { catalogue } from '../../language/games.ts';
import { showRoomNames } from '../../language/shown-names.ts';
import type { GameScreen, TableProps } from '../../match/game-screen.ts';
import { TableContext } from '../../match/table-context.ts';
import { publicUrl } from '../../network/public-url.ts';
import { api } from '../../network/server.ts';
import { playersAt } from '../../room/people.ts';
import { useRoom } from '../../room/room-context.ts';
import { Loaded } from '../../ui/on-demand.tsx';
import { reviewPath } from '../study/addresses.ts';
import { studyProps } from '../study/study-props.ts';
import { Note } from './note.tsx';

/** The match as a watcher last saw it. Nothing on it can be played. */
function PastTable({ screen, room, match }: { screen: GameScreen<GameId>; room: Room; match: Match }) {
  const { membership, me, serverTime } = useRoom();
  const table: TableProps<GameId> = {
    ...{ room, match, api, serverTime },
    playing: undefined,
    played: [],
    seatingAt: () => room,
    mySeats: [],
    locked: true,
    timing: undefined,
    allows: { hints: false, takebacks: false },
    held: undefined,
    isHost: false,
    tv: !!me.tv,
    send: () => Promise.resolve(false),
    submit: () => Promise.resolve(),
    attachment: (id) => api.attachment(membership, id),
    sound: () => undefined,
  };
  return (
    <TableContext.Provider value={table}>
      {screen.Story && !table.tv ? (
        <screen.Story room={room} view={match.view} />
      ) : (
        <div class="table">
          <screen.Table {...table} />
        </div>
      )}
    </TableContext.Provider>
  );
}

/** A match as its game tells it best: a review, a story, or else the table. Nobody scrolls a TV, so it gets the table. */
export function PastMatch({ entry }: { entry: OpenedEntry }) {
  const view = useRoom();
  const { game, record, players } = entry;
  if (!catalogue.has(game))
    return <Note icon="games">{t`This server no longer has this game, so only the result can be shown.`}</Note>;
  const { code, review } = webGame(game);
  const room = showRoomNames(pastRoom(view.room, entry));
  const { match } = room;

  if (review && record && !view.me.tv) {
    const own = playersAt(view.room, view.me.id).map(({ id }) => id);
    const mySeats = players.flatMap(({ player }, seat) => (own.includes(player) ? [seat] : []));
    const [resigned, outOfTime] = [match?.resigned?.[0], match?.outOfTime];
    return (
      <Loaded code={review}>
        {({ Review }) => (
          <Review
            {...studyProps(game, view)}
            {...{ resigned, outOfTime }}
            mySeat={mySeats.length === 1 ? mySeats[0] : undefined}
            start={{ record, ply: record.length }}
            onPlace={() => undefined}
            shareLink={(place) => `${publicUrl}/${reviewPath(game, place, { resigned, 'out-of-time': outOfTime })}`}
          />
        )}
      </Loaded>
    );
  }
  if (!match) return <Note icon="history">{t`Only the result of this match was kept.`}</Note>;
  return <Loaded code={code}>{({ screen }) => <PastTable {...{ screen, room, match }} />}</Loaded>;
}
