import { t } from '@lingui/core/macro';
import { useEffect, useRef } from 'preact/hooks';
import type { View } from '../../../../shared/games/index.ts';
import { isEnemy, weaponIds } from '../../../../shared/games/quest/names.ts';
import { choiceProse, tellResult, tellScene } from '../../../../shared/games/quest/prose.ts';
import type { Verdict } from '../../../../shared/games/quest/schemas.ts';
import type { Room } from '../../../../shared/protocol/room.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { isolate, Name } from '../../ui/name.tsx';
import { Passage, wordVerdict } from './passage.tsx';
import { Picture } from './picture.tsx';
import { say } from './say.ts';
import { Summary } from './summary.tsx';
import './journal.css';

function LastVote({ last, room }: { last: Verdict; room: Room }) {
  return (
    <section class="q-last-vote">
      <h3>{t`The last vote`}</h3>
      <p>{wordVerdict(last, room)}</p>
      {last.ballots.map(
        (ballot, seat) =>
          ballot && (
            <p key={seat} class="row">
              <Avatar room={room} seat={seat} />
              <Name>{seatName(room, seat)}</Name> <b>{choiceProse(say, last.deed, ballot).label}</b>
            </p>
          ),
      )}
    </section>
  );
}

function Chapters({ view }: { view: View<'quest'> }) {
  const { journal, hero } = view;
  const armedAt = journal.findIndex(({ choice }) => weaponIds.some((weapon) => weapon === choice));
  return (
    <>
      {journal.map((chapter, place) => (
        <li key={chapter.scene}>
          <Picture scene={chapter.scene} weapon={place > armedAt ? view.weapon : null} />
          <h3>{say(`quest.${chapter.scene}.title`)}</h3>
          <p>{tellScene(say, chapter, isolate(hero), journal[place - 1])}</p>
          <p class="q-result">
            <span>
              {!isEnemy(chapter.scene) && chapter.choice !== 'continue' && (
                <b>{say('quest.choice-made', { label: choiceProse(say, chapter, chapter.choice).label })} </b>
              )}
              {tellResult(say, chapter)}
            </span>
          </p>
        </li>
      ))}
    </>
  );
}

/** Opens at its latest chapter, which is what someone who was still reading has come for. */
export function Journal({ room, view, onClose }: { room: Room; view: View<'quest'>; onClose: () => void }) {
  const { journal, last } = view;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.lastElementChild?.scrollIntoView(), []);
  return (
    <Dialog title={t`Journal`} onClose={onClose}>
      {journal.length === 0 && <p class="soft">{t`Blank pages, so far. Make a choice and the story starts here.`}</p>}
      <ol class="q-journal" ref={list}>
        <Chapters view={view} />
      </ol>
      {last && wordVerdict(last, room) && <LastVote last={last} room={room} />}
    </Dialog>
  );
}

/** A finished adventure: its figures, and the journal from the first page to the ending. */
export function Story({ room, view }: { room: Room<'quest'>; view: View<'quest'> }) {
  return (
    <div class="q-story stack">
      <Summary view={view} />
      <ol class="q-journal card" aria-label={t`Journal`}>
        <Chapters view={view} />
      </ol>
      <Passage room={room} view={view} />
    </div>
  );
}
