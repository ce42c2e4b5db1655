import type { WebGame } from '../../match/web-game.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { blurb, Cover } from './cover.tsx';

export const game: WebGame<'quest'> = {
  Cover,
  blurb,
  code: onDemand(() => import('./screen.tsx'), 'quest', 'kit'),
};
