import { choiceIds, type ChoiceId } from '../../../shared/games/quest/names.ts';
import type { WatcherVotes } from '../../../shared/games/quest/schemas.ts';
import { votesFor, type Votes } from '../../../shared/games/quest/votes.ts';
import type { State } from './state.ts';

/** Every seat once, starting with the one that leads the question of this number. */
export function seatsFromLead(seats: number, question: number): number[] {
  return Array.from({ length: seats }, (_, offset) => (question + offset) % seats);
}

export function openVotes({ ballots, watchers = {} }: State): Votes {
  const watcherVotes: WatcherVotes = {};
  for (const choice of Object.values(watchers)) watcherVotes[choice] = (watcherVotes[choice] ?? 0) + 1;
  return { ballots, ...(Object.keys(watchers).length > 0 && { watcherVotes }) };
}

export const lastVotes = ({
  lastBallots,
  lastWatcherVotes,
}: Pick<State, 'lastBallots' | 'lastWatcherVotes'>): Votes => ({
  ballots: lastBallots,
  ...(lastWatcherVotes && { watcherVotes: lastWatcherVotes }),
});

/**
 * The choice with the most votes, and the seat that settled it if there was a tie. Nothing without a vote.
 * A tie in which no seat has a part goes to the first of its choices.
 */
export function countVotes(votes: Votes, question: number): { choice: ChoiceId; tiebreak?: number } | undefined {
  const most = Math.max(1, ...choiceIds.map((choice) => votesFor(choice, votes)));
  const ahead = choiceIds.filter((choice) => votesFor(choice, votes) === most);
  for (const seat of ahead.length > 1 ? seatsFromLead(votes.ballots.length, question) : []) {
    const choice = ahead.find((each) => each === votes.ballots[seat]);
    if (choice) return { choice, tiebreak: seat };
  }
  return ahead[0] && { choice: ahead[0] };
}
