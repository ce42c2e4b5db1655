import { type GameId } from '../../../shared/games/catalogue.ts';
import { gameIds } from '../language/games.ts';
import { webGame } from './index.ts';

const backdrops = ['gold', 'pink', 'blue', 'green'];

/** A game's picture on its own colour. */
export function Cover({ game }: { game: GameId }) {
  const Picture = webGame(game).Cover;
  return (
    <div class="cover" style={{ '--tint': `var(--art-${backdrops[gameIds.indexOf(game) % backdrops.length]})` }}>
      <Picture />
    </div>
  );
}
