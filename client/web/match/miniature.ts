import type { ComponentType } from 'preact';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { View } from '../../../shared/games/index.ts';

/** A game's small picture of a position, loaded on demand and without the rest of its screen. */
export interface MiniatureArt<G extends GameId> {
  /** One SVG, with no words in it. */
  Position: ComponentType<{ view: View<G> }>;
  /** What stands for a seat in it, if not the seat's colour. */
  Mark?: ComponentType<{ seat: number }>;
}
