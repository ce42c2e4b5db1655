import type { ChoiceId } from '../../../shared/games/quest/names.ts';
import type { Ballots, Deed, WatcherVotes } from '../../../shared/games/quest/schemas.ts';
import type { Adventure } from './adventure.ts';

export interface State {
  hero: string;
  adventure: Adventure;
  /** One for each question decided. Health only falls in a battle, which keeps the list short. */
  deeds: Deed[];
  /** On the open question. */
  ballots: Ballots;
  /** On the question before it. */
  lastBallots: Ballots;
  /** By watcher, on the open question. */
  watchers?: Record<string, ChoiceId>;
  /** On the open question, from a save file, which does not say who cast them. */
  loadedWatcherVotes?: WatcherVotes;
  /** On the question before it. */
  lastWatcherVotes?: WatcherVotes;
  /** Seats that have resigned, in rising order. */
  out: number[];
}

export const noBallots = (seats: number): Ballots => Array.from({ length: seats }, () => null);

/** The party stands wherever it was when its last member resigned. */
export const sceneOf = ({ adventure, ballots, out }: State) =>
  out.length === ballots.length ? 'retreat' : adventure.scene;
