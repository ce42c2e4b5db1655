import { t } from '@lingui/core/macro';
import { wolvesLeft } from '../../../../shared/games/wolves-at-the-door/counts.ts';
import type { Scene } from './props.ts';
import { wordChapter, wordLastChance, wordWolvesLeft } from './words.ts';

const openings = {
  roles: () => [t`Look at your role, and show it to nobody.`],
  night: () => [t`Night falls. Everyone, choose another player in secret.`],
  day: () => [t`Check your role for news.`, t`Talk it over, and vote. Who is a wolf?`],
};

/** The narrator. It reads only what a watcher is shown, since everyone nearby can hear it. */
export function readAloud(scene: Scene) {
  const { view } = scene;
  const { phase, round, story } = view;
  const news = story.slice(-1).map((chapter) => wordChapter(chapter, scene));
  const moment = `${phase} ${round} ${story.length}`;
  if (phase === 'over') return { moment, lines: news };
  const morning = story.at(-1)?.type === 'night' ? [t`The village wakes…`] : [];
  const lines = [...morning, ...news, wordWolvesLeft(wolvesLeft(view)), wordLastChance(view), ...openings[phase]()];
  return { moment, lines };
}
