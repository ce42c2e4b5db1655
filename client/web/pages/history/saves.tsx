import { t } from '@lingui/core/macro';
import { downloadSave } from '../../room/downloads.ts';
import { useRoom } from '../../room/room-context.ts';
import { Button } from '../../ui/button.tsx';
import { navigate } from '../router.ts';

/** Saves the match at this member's table, or loads one in its place. */
export function Saves() {
  const view = useRoom();
  const { room, isHost, tournament, show } = view;
  const mayLoad = isHost && !tournament.value;

  function load() {
    // The room is where the loaded match will be.
    navigate(`r/${room.code}`);
    show({ name: 'load' });
  }

  if (!room.match && !mayLoad) return null;
  return (
    <div class="history-saves row wrap">
      {room.match && (
        <Button label={t`Save this game`} icon="save" look="quiet" onClick={() => downloadSave(view, room.game)} />
      )}
      {mayLoad && <Button label={t`Load a saved game`} icon="open" look="quiet" onClick={load} />}
    </div>
  );
}
