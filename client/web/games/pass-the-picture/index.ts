import type { WebGame } from '../../match/web-game.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { blurb, Cover } from './cover.tsx';

export const game: WebGame<'pass-the-picture'> = {
  Cover,
  blurb,
  isShow: ({ phase }) => phase === 'reveal',
  code: onDemand(() => import('./screen.tsx'), 'pass-the-picture', 'kit'),
};
