import { choiceIds, type ChoiceId } from '../../../shared/games/quest/names.ts';
import type { WatcherVotes } from '../../../shared/games/quest/schemas.ts';
import { votesFor, type Votes } from '../../../shared/games/quest/votes.ts';
import type { State } from './state.ts';

/** Every seat once, starting with the one that leads the question of this number. */
export function seatsFromLead(seats: number, question: number): number[] {
  return Array.from({ length: seats }, (_, offset) => (question + offset) % seats);
}

export function openVotes({ ballots, watchers = {}, loadedWatcherVotes }: State): Votes {
  const watcherVotes: WatcherVotes = { ...loadedWatcherVotes };
  for (const choice of Object.values(watchers)) watcherVotes[choice] = (watcherVotes[choice] ?? 0) + 1;
  return { ballots, ...(Object.keys(watcherVotes).length > 0 && { watcherVotes }) };
}

/** Takes one vote off: for `choice` if it has any, and else for another. */
function lessOne(votes: WatcherVotes, choice: ChoiceId): WatcherVotes {
  const taken = [choice, ...choiceIds].find((each) => votes[each]);
  const left = Object.entries(votes).map(([each, count]) => [each, each === taken ? count - 1 : count] as const);
  return Object.fromEntries(left.filter(([, count]) => count > 0));
}

/** After a load, a watcher's first vote replaces one from the file, since it may be theirs and must not count twice. */
export function voteAsWatcher(state: State, watcher: string, choice: ChoiceId): State {
  const { watchers = {}, loadedWatcherVotes: loaded } = state;
  const voted = { ...state, watchers: { ...watchers, [watcher]: choice } };
  return loaded && !watchers[watcher] ? { ...voted, loadedWatcherVotes: lessOne(loaded, choice) } : voted;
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
