import { t } from '@lingui/core/macro';
import { useEffect, useRef } from 'preact/hooks';
import { useTableHidden } from '../../match/table-hidden.ts';
import { downloadHistory } from '../../room/downloads.ts';
import { isMyTurn, useRoom } from '../../room/room-context.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { historyPath, linkTo, navigate } from '../router.ts';
import { AlbumPage } from './album.tsx';
import { EntryList } from './entry-list.tsx';
import { EntryPage } from './entry-page.tsx';
import { Saves } from './saves.tsx';
import { canShow, showOnTv } from './tv-button.tsx';
import { useAlbum } from './use-album.ts';
import { useEntries } from './use-entries.ts';
import './history-page.css';

const ALBUM = 'album';
const isEntryPage = (page: string) => page !== '' && page !== ALBUM;

/** The page that an entry was opened from: the list, the album or a tournament. */
function useParentOf(page: string): string {
  const trail = useRef(['']);
  const place = trail.current.indexOf(page);
  if (!isEntryPage(page)) trail.current = [page];
  else trail.current = place < 0 ? [...trail.current, page] : trail.current.slice(0, place + 1);
  return trail.current.at(-2) ?? '';
}

function Notices({ page }: { page: string }) {
  const view = useRoom();
  const { full, shown } = view.room.history;
  // The album has a button of its own for that.
  const isStoppable = canShow(view) && shown && !(shown.album && page === ALBUM);
  return (
    <>
      {full && (
        <p class="history-notice">
          {t`The history is full, so new matches are not kept. Nothing here is lost, and the host can delete entries to make room.`}
        </p>
      )}
      {isStoppable && <Button label={t`Stop showing`} icon="tv" look="primary" onClick={() => showOnTv(view)} />}
    </>
  );
}

function Tabs({ page }: { page: string }) {
  const { navigation } = useRoom();
  const tab = (target: string, label: string) => (
    <a
      class={`button grow ${page === target ? 'primary' : ''}`}
      aria-current={page === target && 'page'}
      {...navigation.history(target)}
    >
      {label}
    </a>
  );
  return (
    <nav class="history-tabs row" aria-label={t`History`}>
      {tab('', t`Evenings`)}
      {tab(ALBUM, t`Album`)}
    </nav>
  );
}

/** What has been read stays while an entry is open, so that going back finds the list as it was. */
function Pages({ page, onDeleted }: { page: string; onDeleted: () => void }) {
  const listing = useEntries();
  const album = useAlbum();
  const lastOpen = useRef<string>(undefined);
  if (isEntryPage(page)) {
    const listed = listing.read.value.entries.find(({ id }) => id === page);
    if (listed?.partOf === undefined) lastOpen.current = page;
    return <EntryPage key={page} id={page} listed={listed} onDeleted={onDeleted} />;
  }
  if (page === ALBUM) lastOpen.current = undefined;
  return (
    <main class="history-main stack" tabIndex={-1}>
      <Tabs page={page} />
      <Notices page={page} />
      {page !== ALBUM && <Saves />}
      {page === ALBUM ? <AlbumPage album={album} /> : <EntryList listing={listing} lastOpen={lastOpen.current} />}
    </main>
  );
}

/** `page` is empty for the list, and otherwise `album` or an entry's id. */
export function HistoryPage({ page }: { page: string }) {
  const view = useRoom();
  const { room, membership, isRunning, mySeats, navigation } = view;
  const roomPath = `r/${room.code}`;
  const isEntry = isEntryPage(page);
  const parent = useParentOf(page);
  useTableHidden();

  const matchAtOpening = useRef(room.match?.number);
  useEffect(() => {
    // A match begins whether or not its players are looking back.
    if (room.match?.number !== matchAtOpening.current && isRunning && mySeats.length > 0) navigate(roomPath);
  }, [room.match?.number]);

  // The pages start afresh when the history has changed, though not under the reader of an entry.
  const edition = useRef('');
  if (!isEntry) edition.current = `${room.history.revision} ${room.settings.shareHistory}`;

  const afterDeleting = () => navigate(historyPath(room.code, ''), { replace: true });

  return (
    <div class="history">
      <header class="history-tools row">
        <a
          class={`button ${isMyTurn(view) ? 'primary' : ''}`}
          {...(isEntry && !isMyTurn(view) ? navigation.history(parent) : linkTo(roomPath))}
        >
          <Icon name="back" />
          {isMyTurn(view) ? t`Your turn` : !isEntry ? t`Room` : parent === ALBUM ? t`Album` : t`History`}
        </a>
        <h1 class={isEntry ? 'unseen' : 'grow'}>{t`History`}</h1>
        {!isEntry && <Button label={t`Download everything`} icon="save" onClick={() => downloadHistory(membership)} />}
      </header>
      <Pages key={edition.current} page={page} onDeleted={afterDeleting} />
    </div>
  );
}
