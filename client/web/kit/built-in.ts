import type { BuiltInId } from '../../../shared/games/catalogue.ts';
import type { GameScreen } from '../match/game-screen.ts';
import { onDemand } from '../ui/on-demand.tsx';
import type { ScreenDefinition } from './definition.ts';

/** The `code` of a built-in game whose screen is written as a plug-in's is. */
export const kitScreen = <G extends BuiltInId, View, Move, Event, Options>(
  game: G,
  load: () => Promise<{ default: ScreenDefinition<View, Move, Event, Options> & { HowToPlay: unknown } }>,
) =>
  onDemand(
    async () => {
      const [{ adaptScreen }, module] = await Promise.all([import('./adapter.tsx'), load()]);
      return { screen: adaptScreen(game, module.default as unknown as ScreenDefinition) as unknown as GameScreen<G> };
    },
    game,
    'kit',
  );
