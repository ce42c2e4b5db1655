import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { deedsOf } from '../../../../shared/games/wolves-at-the-door/deeds.ts';
import type { Chapter, Role } from '../../../../shared/games/wolves-at-the-door/schemas.ts';
import { tally } from '../../../../shared/games/wolves-at-the-door/tally.ts';
import { Player } from '../../kit/index.ts';
import type { Scene } from './props.ts';
import { RoleArt } from './role-art.tsx';
import { roleNames, wordChapter, wordDeed, wordRound, wordVerdict } from './words.ts';
import './story.css';

const PAGE_MS = 7000;
/** So that a large vote fits a TV. */
const MOST_ROWS_ON_TV = 3;

const doers = { hunted: 'wolf', saw: 'seer', healed: 'healer' } satisfies Record<string, Role>;

function ChapterCard({ chapter, scene, mostRows }: { chapter: Chapter; scene: Scene; mostRows?: number }) {
  const { view, nameOf } = scene;
  const deeds = chapter.type === 'night' ? deedsOf(view, chapter.round) : [];
  const rows = chapter.type === 'day' ? tally(chapter.votes).slice(0, mostRows) : [];
  return (
    <li class={`wd-chapter ${chapter.type === 'night' ? 'wd-night' : ''}`}>
      {chapter.type !== 'left' && <h3>{wordRound(chapter.type, chapter.round)}</h3>}
      {deeds.map((deed) => (
        <p key={`${deed.type} ${deed.target}`}>
          <RoleArt role={doers[deed.type]} /> {wordDeed(deed, scene)}
        </p>
      ))}
      {rows.map(({ choice, seats }) => (
        <p key={choice}>
          <span class="tag">{seats.length}</span>
          <span>
            <b>{choice === 'abstain' ? t`Abstained` : nameOf(choice)}</b> <small class="soft">{nameOf(seats)}</small>
          </span>
        </p>
      ))}
      <p>
        <b>{wordChapter(chapter, scene)}</b>
      </p>
    </li>
  );
}

/** It takes the focus, so that a keyboard can scroll it. */
export const Chapters = (scene: Scene) => (
  <ol class="wd-chapters" tabIndex={0}>
    {scene.view.story.map((chapter, place) => (
      <ChapterCard key={place} {...{ chapter, scene }} />
    ))}
  </ol>
);

/** Nobody scrolls a TV, so it turns the pages itself. */
export function Recap(scene: Scene) {
  const { story } = scene.view;
  const [page, setPage] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setPage((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const chapter = story[page % story.length];
  return (
    <ol class="wd-chapters wd-recap">
      {chapter && <ChapterCard key={page} {...{ chapter, scene }} mostRows={MOST_ROWS_ON_TV} />}
    </ol>
  );
}

/** Why nobody has won, and who guessed best from the side. */
export function Mentions({ view: { ending }, nameOf }: Scene) {
  if (!ending) return null;
  const { side, guessers, watchers } = ending;
  const { right, guessed } = watchers;
  return (
    <div class="wd-mentions">
      {!side && <p>{t`Three days and nights passed with nobody out.`}</p>}
      {[...new Set(guessers.map((each) => each.right))].map((count) => {
        const names = nameOf(guessers.filter((each) => each.right === count).map(({ seat }) => seat));
        return (
          <p key={count}>
            {plural(count, {
              one: `Guessed # wolf after going out: ${names}`,
              other: `Guessed # wolves after going out: ${names}`,
            })}
          </p>
        );
      })}
      {guessed > 0 && <p>{t`Watchers who guessed a wolf: ${right} of ${guessed}`}</p>}
    </div>
  );
}

export function Story(scene: Scene) {
  return (
    <div class="wd-story">
      <h2>{wordVerdict(scene)}</h2>
      <ul class="wd-unmasked-players">
        {scene.view.roles.map(
          (role, seat) =>
            role && (
              <li key={seat}>
                <RoleArt role={role} /> <Player seat={seat} note={roleNames[role]()} />
              </li>
            ),
        )}
      </ul>
      <Mentions {...scene} />
      <Chapters {...scene} />
    </div>
  );
}
