import { t } from '@lingui/core/macro';
import type { HistoryStatus, Room } from '../../../../shared/protocol/room.ts';
import { useRoom, type RoomView } from '../../room/room-context.ts';
import { Button } from '../../ui/button.tsx';

export type Showing = Omit<NonNullable<HistoryStatus['shown']>, 'tvs'>;

/** Never for a stand-in. A TV is busy with a match or a tournament until it is over. */
export const canShow = ({ room, isHost, isRunning, tournament }: RoomView) =>
  isHost &&
  !room.owner &&
  !isRunning &&
  tournament.value?.over !== false &&
  room.members.some(({ tv, online }) => tv && online);

export const isShown = ({ history: { shown } }: Room, { entry, slide, album }: Showing) =>
  !!shown && shown.entry === entry && shown.slide === slide && shown.album === album;

export const showOnTv = ({ send }: RoomView, { entry, ...rest }: Showing = {}) =>
  send({ type: 'show-history', entry: entry ?? null, ...rest });

/** For the host of a room that has a TV. A second press stops the showing. */
export function TvButton({ showing }: { showing: Showing }) {
  const view = useRoom();
  if (!canShow(view)) return null;
  return isShown(view.room, showing) ? (
    <Button label={t`Stop showing`} icon="stop" look="primary" onClick={() => showOnTv(view)} />
  ) : (
    <Button label={t`Show on the TV`} icon="tv" onClick={() => showOnTv(view, showing)} />
  );
}
