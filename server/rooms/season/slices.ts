import { setImmediate as nextTurn } from 'node:timers/promises';

/** Reading or rating this many takes a millisecond or two. */
const MATCHES_PER_SLICE = 100;

/** Gives the same matches, and lets other rooms have their turn between slices of a long run. */
export async function* inSlices<Match>(matches: Iterable<Match> | AsyncIterable<Match>): AsyncGenerator<Match> {
  let count = 0;
  for await (const match of matches) {
    yield match;
    if (++count % MATCHES_PER_SLICE === 0) await nextTurn();
  }
}
