import type { ComponentType } from 'preact';
import type { GameId } from '../../../shared/games/catalog.ts';
import type { Bot } from '../../../shared/games/index.ts';
import type { OnDemand } from '../ui/on-demand.tsx';
import type { GameScreen } from './game-screen.ts';
import type { ReviewProps } from './study.ts';

/** What the first page has of a game. A built-in game's index.ts exports it. */
export interface WebGame<G extends GameId> {
  Cover: ComponentType;
  blurb: () => string;
  /** The game's one bot, or `pick` if its screen has a `BotPicker`. */
  bot?: Bot<G> | 'pick';
  code: OnDemand<{ screen: GameScreen<G> }>;
  review?: OnDemand<{ Review: ComponentType<ReviewProps> }>;
}
