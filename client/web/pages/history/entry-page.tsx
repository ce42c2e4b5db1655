import { t } from '@lingui/core/macro';
import type { Entry } from '../../../../shared/protocol/history.ts';
import { Contents } from './contents.tsx';
import { EntryTools } from './entry-tools.tsx';
import { Note } from './note.tsx';
import { useOpened } from './use-opened.ts';
import { wordGame, wordPlayers, wordWhen, wordWinners } from './words.ts';

interface Props {
  id: string;
  /** What the list says of it, which is all there is of one that is private. */
  listed: Entry | undefined;
  onDeleted: () => void;
}

function Heading({ entry }: { entry: Entry }) {
  const isCutShort = entry.kind === 'tournament' && entry.ending === 'unfinished' && entry.winners.length > 0;
  return (
    <div class="entry-heading" translate={false}>
      <h2>{wordWinners(entry)}</h2>
      <small class="notes soft">
        {[wordGame(entry), wordWhen(entry), isCutShort && t`Ended early`].filter(Boolean).join(' · ')}
        {entry.kind === 'match' && entry.players.length > 1 && <span class="notes">{wordPlayers(entry)}</span>}
      </small>
    </div>
  );
}

export function EntryPage({ id, listed, onDeleted }: Props) {
  const { entry: opened, problem, isPrivate } = useOpened(id);
  const entry = opened ?? listed;
  return (
    <main class="entry" tabIndex={-1} aria-busy={!opened && !problem}>
      {entry && <Heading entry={entry} />}
      {entry && <EntryTools entry={entry} onDeleted={onDeleted} />}
      {opened && <Contents entry={opened} />}
      {problem && (
        <Note icon={isPrivate ? 'lock' : 'history'}>
          {isPrivate
            ? t`This was before you came, so it is private. The host can share the history in Settings.`
            : problem}
        </Note>
      )}
    </main>
  );
}
