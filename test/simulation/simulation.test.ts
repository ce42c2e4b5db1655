import { expect, it } from 'vitest';
import { formats } from '../../shared/protocol/tournament-formats.ts';
import { games } from '../support/games.ts';
import { intentTypes, simulate } from './simulate.ts';

/** Any change to the rules sends each seed another way, so more are run while these have left something out. */
const [SEEDS, MOST_SEEDS] = [4, 24];
const SHORT_STORM_SECONDS = 20;

const FAULTS = [
  'crash',
  'lost phone',
  'days pass',
  'duplicate',
  'lost answer',
  'failed commit',
  'unanswered commit',
  'lost publication',
  'dropped subscription',
];

type Run = Omit<Awaited<ReturnType<typeof simulate>>, 'states'>;

/** What should have happened in some run, and has not. */
function missingFrom(runs: Run[]): string[] {
  const missing = (kind: string, expected: Iterable<string>, seenIn: (run: Run) => string[]) => {
    const seen = new Set(runs.flatMap(seenIn));
    return [...expected].filter((each) => !seen.has(each)).map((each) => `${kind}: ${each}`);
  };
  return [
    ...missing('accepted', intentTypes, ({ accepted }) => [...accepted, 'delete-room']),
    ...missing('browsed', ['opened', 'attachment', 'forbidden'], ({ browsed }) => browsed),
    ...missing('finished', games.keys(), ({ finished }) => finished),
    ...missing('asked for phrases', ['host', 'other'], ({ askedForPhrases }) => askedForPhrases),
    ...missing('heard', ['private chat'], ({ privateChats }) => (privateChats > 0 ? ['private chat'] : [])),
    ...missing('played out', formats, ({ playedOut }) => playedOut),
    ...missing('pushed', ['turn', 'start'], ({ pushed }) => pushed),
    ...missing('fault', FAULTS, ({ faults }) => [...faults.keys()]),
  ];
}

it('applies every acknowledged intent once through any faults, and finishes every match afterwards', async () => {
  const runs: Run[] = [];
  while (runs.length < (missingFrom(runs).length > 0 ? MOST_SEEDS : SEEDS)) {
    const { states, ...run } = await simulate(runs.length + 1);
    runs.push(run);
  }
  expect(missingFrom(runs)).toEqual([]);
}, 900_000);

it('runs the same way for the same seed', async () => {
  const run = async () => JSON.stringify((await simulate(2, SHORT_STORM_SECONDS)).states);
  expect(await run()).toBe(await run());
});
