import { t } from '@lingui/core/macro';
import type { Event, Move, Options as Chosen, View } from '../../../../shared/games/wolves-at-the-door/schemas.ts';
import type { ScreenDefinition } from '../../kit/index.ts';
import { HowToPlay } from './how-to-play.tsx';
import { Options } from './options.tsx';
import { readAloud } from './reading.ts';
import { REVEAL_MS } from './reveal.tsx';
import { Story } from './story.tsx';
import { Table } from './table.tsx';
import { wordChapter, wordProgress, wordVerdict } from './words.ts';

export default {
  Table,
  HowToPlay,
  Options,
  Story,
  readAloud,
  status: wordProgress,
  verdict: wordVerdict,
  showsTimeUp: true,
  duration: ({ type }) => (type === 'night' || type === 'day' ? REVEAL_MS : 0),
  describe(event, scene) {
    if (event.type !== 'voted') return wordChapter(event, scene);
    const name = scene.nameOf(event.seat);
    if (event.vote === 'abstain') return t`${name} abstains.`;
    return t`${name} votes for ${{ target: scene.nameOf(event.vote) }}.`;
  },
  channelName: () => t`Those who are out`,
} satisfies ScreenDefinition<View, Move, Event, Chosen>;
