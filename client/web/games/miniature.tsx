import type { BuiltInId, GameId } from '../../../shared/games/catalogue.ts';
import type { View } from '../../../shared/games/index.ts';
import { catalogue } from '../language/games.ts';
import type { MiniatureArt } from '../match/miniature.ts';
import { atHand, onDemand, type OnDemand } from '../ui/on-demand.tsx';
import * as connectFour from './connect-four/miniature.tsx';
import { Cover } from './cover.tsx';
import './miniature.css';

/** A built-in game that can draw a position has a miniature.tsx. Connect Four's is fetched with this file. */
const later = import.meta.glob<MiniatureArt<GameId>>(['./*/miniature.tsx', '!./connect-four/*']);
const drawings = new Map<string, unknown>([['connect-four', atHand(connectFour)]]);
for (const [path, load] of Object.entries(later)) {
  const id = path.split('/')[1] as BuiltInId;
  drawings.set(id, onDemand(load, id));
}
for (const [id, { plugin }] of catalogue) {
  const grid = plugin?.gridLayout;
  if (grid)
    drawings.set(
      id,
      onDemand(async () => (await import('./plugin/board-picture.tsx')).miniatureOf(grid)),
    );
}

export const drawingOf = <G extends GameId>(game: G) => drawings.get(game) as OnDemand<MiniatureArt<G>> | undefined;

/** A position, fitted to the box that it is given. Without a view, or a way to draw one, it is the game's cover. */
export function Miniature({ game, view }: { game: GameId; view?: View }) {
  const drawing = view === undefined ? undefined : drawingOf(game);
  const Position = drawing?.value?.Position;
  return (
    <div class="miniature" aria-hidden="true">
      {Position && view !== undefined && <Position view={view} />}
      {(!drawing || drawing.failed) && <Cover game={game} />}
    </div>
  );
}
