import type { WebGame } from '../../match/web-game.ts';
import { atHand, onDemand } from '../../ui/on-demand.tsx';
import { blurb, Cover } from './cover.tsx';
import { screen } from './screen.tsx';

export const game: WebGame<'connect-four'> = {
  Cover,
  blurb,
  bot: 'pick',
  // Bundled with the first page, because the two compress better as one file and the game starts sooner.
  code: atHand({ screen }),
  review: onDemand(() => import('./study/review.tsx'), 'study'),
};
