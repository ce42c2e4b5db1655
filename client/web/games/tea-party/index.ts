import type { WebGame } from '../../match/web-game.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { blurb, Cover } from './cover.tsx';

export const game: WebGame<'tea-party'> = {
  Cover,
  blurb,
  bot: { kind: 'perfect' },
  code: onDemand(() => import('./screen.tsx'), 'tea-party'),
};
