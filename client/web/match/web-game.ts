import type { ComponentType } from 'preact';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Bot, View } from '../../../shared/games/index.ts';
import type { OnDemand } from '../ui/on-demand.tsx';
import type { GameScreen } from './game-screen.ts';
import type { ReviewProps } from './study.ts';

/** What the first page has of a game. A built-in game's index.ts exports it. */
export interface WebGame<G extends GameId> {
  Cover: ComponentType;
  blurb: () => string;
  /** The game's one bot, or `pick` if its screen has a `BotPicker`. */
  bot?: Bot<G> | 'pick';
  /** Whether a table has come to a part that a tournament's TV should show in full, in place of all the tables. */
  isShow?(view: View<G>): boolean;
  code: OnDemand<{ screen: GameScreen<G> }>;
  review?: OnDemand<{ Review: ComponentType<ReviewProps> }>;
}
