import type { WebGame } from '../../match/web-game.ts';
import { atHand, onDemand } from '../../ui/on-demand.tsx';
import { blurb, Cover } from './cover.tsx';
import { screen } from './screen.tsx';

export const game: WebGame<'connect-four'> = {
  Cover,
  blurb,
  bot: 'pick',
  // The first game comes with the page: in one file the two compress better, and it starts sooner.
  code: atHand({ screen }),
  review: onDemand(() => import('./study/review.tsx'), 'study'),
};
