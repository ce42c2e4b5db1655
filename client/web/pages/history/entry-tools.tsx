import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { Entry } from '../../../../shared/protocol/history.ts';
import { api } from '../../network/server.ts';
import { downloadHistory, downloadText } from '../../room/downloads.ts';
import { useRoom } from '../../room/room-context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TvButton } from './tv-button.tsx';
import { wordGame, wordWhen, wordWinners } from './words.ts';

interface Props {
  entry: Entry;
  onDeleted: () => void;
}

function wordLoss({ kind, attachments: count }: Entry): string {
  if (kind === 'tournament')
    return t`Its podium and standings are deleted for everyone, and its games stay. This cannot be undone.`;
  if (!count)
    return t`The match is deleted for everyone, and no longer counts in the standings. This cannot be undone.`;
  return plural(count, {
    one: 'The match and its picture are deleted for everyone, and it no longer counts in the standings. This cannot be undone.',
    other:
      'The match and its # pictures are deleted for everyone, and it no longer counts in the standings. This cannot be undone.',
  });
}

function Deletion({ entry, onDeleted, onClose }: Props & { onClose: () => void }) {
  const { send } = useRoom();
  const remove = async () => (await send({ type: 'delete-history', entry: entry.id })) && onDeleted();
  return (
    <Dialog title={t`Delete this from the history?`} onClose={onClose}>
      <p>
        <b translate={false}>{wordWinners(entry)}</b>
        <small class="notes soft">
          {wordGame(entry)} · {wordWhen(entry)}
        </small>
      </p>
      <p>{wordLoss(entry)}</p>
      <Button label={t`Delete for good`} icon="bin" look="danger" onClick={remove} />
      <Button label={t`Cancel`} takesFocus onClick={onClose} />
    </Dialog>
  );
}

function Download({ entry: { id, kind, game, hasSave, attachments } }: { entry: Entry }) {
  const { membership } = useRoom();
  const button = (label: string, save: () => unknown) => <Button label={label} icon="save" onClick={save} />;
  if (kind === 'tournament')
    return button(t`Download CSV`, () => downloadText(api.entryResults(membership, id), 'tournament', 'csv'));
  if (attachments) return button(t`Download everything`, () => downloadHistory(membership));
  return hasSave ? button(t`Save file`, () => downloadText(api.entrySave(membership, id), game, 'txt')) : null;
}

export function EntryTools({ entry, onDeleted }: Props) {
  const { room, isHost } = useRoom();
  const [isAsking, setAsking] = useState(false);
  return (
    <div class="entry-tools history-tools row">
      {entry.mayOpen && <TvButton showing={{ entry: entry.id }} />}
      {entry.mayOpen && <Download entry={entry} />}
      {isHost && !room.owner && (
        <Button label={t`Delete…`} icon="bin" look="quiet danger square" onClick={() => setAsking(true)} />
      )}
      {isAsking && <Deletion {...{ entry, onDeleted }} onClose={() => setAsking(false)} />}
    </div>
  );
}
