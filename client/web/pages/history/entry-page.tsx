import { t } from '@lingui/core/macro';
import type { Entry } from '../../../../shared/protocol/history.ts';
import { Contents } from './contents.tsx';
import { EntryTools } from './entry-tools.tsx';
import { Note } from './note.tsx';
import { useOpened } from './use-opened.ts';
import { wordPlayers, wordWhen, wordWinners } from './words.ts';

interface Props {
  id: string;
  /** What the list says of it, which is all there is of one that is private. */
  listed: Entry | undefined;
  onDeleted: () => void;
}

export function EntryPage({ id, listed, onDeleted }: Props) {
  const { entry: opened, problem, isPrivate } = useOpened(id);
  const entry = opened ?? listed;
  return (
    <main class="entry" tabIndex={-1} aria-busy={!opened && !problem}>
      <div class="entry-head row wrap">
        {entry && (
          <>
            <div class="grow" translate={false}>
              <h2>{wordWinners(entry)}</h2>
              <small class="notes soft">{[wordWhen(entry), wordPlayers(entry)].join(' · ')}</small>
            </div>
            <EntryTools entry={entry} onDeleted={onDeleted} />
          </>
        )}
      </div>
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
