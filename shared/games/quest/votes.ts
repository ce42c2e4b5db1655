import type { ChoiceId } from './names.ts';
import type { Verdict } from './schemas.ts';

export type Votes = Pick<Verdict, 'ballots' | 'watcherVotes'>;

/** A watcher's vote counts as a player's does. */
export const votesFor = (choice: ChoiceId, { ballots, watcherVotes }: Votes) =>
  ballots.filter((ballot) => ballot === choice).length + (watcherVotes?.[choice] ?? 0);

export const votesCast = ({ ballots, watcherVotes = {} }: Votes) =>
  Object.values(watcherVotes).reduce((sum, votes) => sum + votes, ballots.filter(Boolean).length);

/** More players than this are counted, and not named one by one. */
export const MOST_NAMED = 8;
