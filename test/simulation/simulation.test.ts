import { expect, it } from 'vitest';
import { intentSchema } from '../../shared/protocol/intents.ts';
import { formats } from '../../shared/protocol/tournament-formats.ts';
import { games } from '../support/games.ts';
import { simulate } from './simulate.ts';

/** Any change to the rules sends each seed another way, so more are run if these played some format to no end. */
const [SEEDS, MOST_SEEDS] = [12, 24];

it('applies every acknowledged intent once through any faults, and finishes every match afterwards', async () => {
  const runs = [];
  const playedOut = () => new Set(runs.flatMap((run) => run.playedOut));
  while (runs.length < (playedOut().size < formats.length ? MOST_SEEDS : SEEDS))
    runs.push(await simulate(runs.length + 1));
  const intentTypes = intentSchema.options.map((option) => option.shape.type.value);
  expect(new Set([...runs.flatMap(({ accepted }) => accepted), 'delete-room'])).toEqual(new Set(intentTypes));
  expect(new Set(runs.flatMap(({ browsed }) => browsed))).toEqual(new Set(['opened', 'attachment', 'forbidden']));
  expect(new Set(runs.flatMap(({ finished }) => finished))).toEqual(new Set(games.keys()));
  expect(new Set(runs.flatMap((run) => run.askedForPhrases))).toEqual(new Set(['host', 'other']));
  expect(runs.some(({ privateChats }) => privateChats > 0)).toBe(true);
  expect(playedOut()).toEqual(new Set(formats));
  expect(new Set(runs.flatMap(({ pushed }) => pushed))).toEqual(new Set(['turn', 'start']));
  expect(runs.flatMap(({ faults }) => [...faults.keys()])).toEqual(
    expect.arrayContaining([
      'crash',
      'lost phone',
      'days pass',
      'duplicate',
      'lost answer',
      'failed commit',
      'unanswered commit',
      'lost publication',
      'dropped subscription',
    ]),
  );
}, 900_000);

it('runs the same way for the same seed', async () => {
  expect(JSON.stringify((await simulate(2)).states)).toBe(JSON.stringify((await simulate(2)).states));
});
