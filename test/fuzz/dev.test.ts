import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Command } from '../../shared/dev/commands.ts';
import { startDev, tally } from '../support/dev.ts';
import { fieldDamage, fuzzing } from '../support/fuzzing.ts';

it('a damaged command to `parlour dev` is obeyed or refused, and is never taken for a fault of the rules', async () => {
  const dev = await startDev({ 'game.js': tally({ timeLimit: '() => 60_000' }) });
  const { devices } = await dev.until(({ shown }) => shown);
  const commands = fc.constantFrom<Command>(
    { type: 'new-match', seats: 3, options: { goal: 1 } },
    { type: 'new-match', seats: 2 },
    { type: 'go-to', step: 1 },
    { type: 'replay' },
    { type: 'random-move' },
    { type: 'time-out' },
    { type: 'play-at-random', members: [devices[0].membership.member] },
    { type: 'run-timers', on: false },
    { type: 'seed', seed: 'abc' },
    { type: 'force-rolls', rolls: [0, 5] },
    { type: 'screen-fault', message: 'Oops', stack: 'at draw (screens/tally.js:1:2)', screen: 'screens/tally.js' },
  );
  const verdicts = new Set<boolean>();
  const property = fc.asyncProperty(commands, fieldDamage, async (command, damage) => {
    const refusal = await dev.ask(damage(command) as Command).then(() => '', String);
    verdicts.add(refusal === '');
    expect(refusal).not.toMatch(/went wrong/i);
    const { fault } = await dev.until(() => true);
    expect(fault?.kind === 'screen' ? undefined : fault).toBeUndefined();
    if (fault) await dev.ask({ type: 'dismiss-fault' });
  });
  await fc.assert(property, fuzzing(1, 200));
  expect(verdicts).toEqual(new Set([true, false]));
});
