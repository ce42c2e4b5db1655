import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { byEvening } from '../../../connection/evenings.ts';
import { useRoom } from '../../room/room-context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { Problem } from '../../ui/problem.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { wordEvening } from './dates.ts';
import { Frame, Picture, Signature } from './frame.tsx';
import { More } from './more.tsx';
import { Note } from './note.tsx';
import { canShow, isShown, showOnTv, TvButton } from './tv-button.tsx';
import type { Album, Exhibit } from './use-album.ts';
import { useIsNear } from './use-is-near.ts';
import './album.css';

/** Painted only near the screen, since years of canvases would not fit a phone's memory. */
function Snapshot({ exhibit, onOpen }: { exhibit: Exhibit; onOpen: () => void }) {
  const [ref, isNear] = useIsNear<HTMLLIElement>();
  return (
    <li ref={ref}>
      <button class="snapshot" aria-haspopup="dialog" onClick={onOpen}>
        <span class="snapshot-paper">{isNear && <Picture exhibit={exhibit} size="small" />}</span>
        <bdi class="snapshot-caption" translate={false}>
          {exhibit.caption}
        </bdi>
        <Signature exhibit={exhibit} />
      </button>
    </li>
  );
}

const showingOf = ({ entry, slide }: Exhibit) => ({ entry: entry.id, slide });

interface CloseUpProps {
  album: Album;
  exhibit: Exhibit;
  onOpen: (id?: string) => void;
}

function CloseUp({ album, exhibit, onOpen }: CloseUpProps) {
  const view = useRoom();
  const { problem, busy, attempt } = useAttempt();
  const place = album.exhibits.indexOf(exhibit);
  const [before, after] = [album.exhibits[place - 1], album.exhibits[place + 1]];
  useEffect(() => {
    if (!after && album.more && !busy && !problem) attempt(() => album.readMore());
  }, [after?.id, busy]);

  function turnTo(other: Exhibit | undefined) {
    if (!other) return;
    // A TV that shows this drawing follows along.
    if (canShow(view) && isShown(view.room, showingOf(exhibit))) void showOnTv(view, showingOf(other));
    onOpen(other.id);
  }

  const stepper = (label: string, icon: IconName, other: Exhibit | undefined) => (
    <button class="button square" aria-label={label} aria-disabled={!other} data-repeats onClick={() => turnTo(other)}>
      <Icon name={icon} />
    </button>
  );

  return (
    <Dialog title={wordEvening(exhibit.entry.endedAt)} onClose={() => onOpen()}>
      <Frame exhibit={exhibit} />
      <Problem>{problem}</Problem>
      <div class="row">
        {stepper(t`Previous drawing`, 'back', before)}
        <a class="button grow" {...view.navigation.history(exhibit.entry.id)}>
          {t`Open this match`}
        </a>
        {stepper(t`Next drawing`, 'next', after)}
      </div>
      <TvButton showing={showingOf(exhibit)} />
    </Dialog>
  );
}

export function AlbumPage({ album }: { album: Album }) {
  const { exhibits, more, isLoading, hasPrivate, progress } = album;
  const [openId, open] = useState<string>();
  const opened = exhibits.find(({ id }) => id === openId);
  return (
    <div class="album stack">
      {exhibits.length > 0 && <TvButton showing={{ album: true }} />}
      {byEvening(exhibits, ({ entry }) => entry.endedAt).map((evening) => (
        <section key={evening[0].id}>
          <h2>{wordEvening(evening[0].entry.endedAt)}</h2>
          <ul class="snapshots">
            {evening.map((exhibit) => (
              <Snapshot key={exhibit.id} exhibit={exhibit} onOpen={() => open(exhibit.id)} />
            ))}
          </ul>
        </section>
      ))}
      {more && !isLoading && !opened && <More key={progress} read={() => album.readMore()} />}
      {!more && hasPrivate && (
        <Note icon="lock">{t`Drawings from before you came are private, unless the host shares the history.`}</Note>
      )}
      {!more && !isLoading && !hasPrivate && exhibits.length === 0 && (
        <Note icon="pencil">{t`No drawings yet. Finish a game with drawing in it, and they all hang here.`}</Note>
      )}
      {opened && <CloseUp album={album} exhibit={opened} onOpen={open} />}
    </div>
  );
}
