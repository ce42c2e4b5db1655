import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { useTableHidden } from '../../match/table-hidden.ts';
import { useRoom } from '../../room/room-context.ts';
import { useAttempt } from '../../ui/use-attempt.ts';
import { Contents } from './contents.tsx';
import { wordEvening } from './dates.ts';
import { Frame } from './frame.tsx';
import { Note } from './note.tsx';
import type { Showing } from './tv-button.tsx';
import { exhibitsOf, useAlbum, type Exhibit } from './use-album.ts';
import { useOpened } from './use-opened.ts';
import { wordGame, wordWhen, wordWinners } from './words.ts';
import './history-page.css';
import './tv.css';

const SLIDE_MS = 10_000;

function Slide({ exhibit, problem }: { exhibit: Exhibit | undefined; problem?: string }) {
  return (
    <>
      <header>
        <h1>{t`Album`}</h1>
        {exhibit && <p class="soft">{wordEvening(exhibit.entry.endedAt)}</p>}
      </header>
      <main class="tv-history" tabIndex={-1}>
        {exhibit ? <Frame key={exhibit.id} exhibit={exhibit} /> : problem && <Note icon="pencil">{problem}</Note>}
      </main>
    </>
  );
}

/** Goes through every drawing, reading one match ahead, and starts again at the end. */
function SlideShow() {
  const album = useAlbum();
  const { exhibits, more, isLoading } = album;
  const [place, setPlace] = useState(0);
  const [turns, setTurns] = useState(0);
  const { busy, problem, attempt } = useAttempt();
  const isShort = more && !isLoading && place + 1 >= exhibits.length;

  useEffect(() => {
    if (isShort && !busy && !problem) attempt(() => album.readMore());
  }, [isShort, busy, album.progress]);

  useEffect(() => {
    const timer = setTimeout(() => setTurns(turns + 1), SLIDE_MS);
    if (turns > 0) setPlace(place + 1 < exhibits.length ? place + 1 : 0);
    if (problem) attempt(() => album.readMore());
    return () => clearTimeout(timer);
  }, [turns]);

  return <Slide exhibit={exhibits[place]} problem={problem || (more || isLoading ? '' : t`No drawings yet.`)} />;
}

function ShownEntry({ id, slide }: { id: string; slide: number | undefined }) {
  const { entry, problem } = useOpened(id);
  if (slide !== undefined) return <Slide exhibit={entry && exhibitsOf(entry)[slide]} problem={problem} />;
  return (
    <>
      <header>
        {entry && (
          <>
            <h1 class="tv-headline" translate={false}>
              {wordWinners(entry)}
            </h1>
            <p class="soft">
              {wordGame(entry)} · {wordWhen(entry)}
            </p>
          </>
        )}
      </header>
      <main class="tv-history" tabIndex={-1}>
        {entry ? <Contents entry={entry} /> : problem && <Note icon="history">{problem}</Note>}
      </main>
    </>
  );
}

/** The heading and the main part of a TV on which the host shows some of the history. */
export function TvHistory({ showing: { entry, slide } }: { showing: Showing }) {
  const { revision } = useRoom().room.history;
  useTableHidden();
  return entry === undefined ? <SlideShow key={revision} /> : <ShownEntry key={entry} id={entry} slide={slide} />;
}
