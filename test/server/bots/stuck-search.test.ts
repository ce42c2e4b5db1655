import { expect, it, onTestFinished, vi } from 'vitest';
import { SearchPool } from '../../../server/bots/search-pool.ts';
import { seededDice } from '../../../server/chance.ts';
import type { MoveTask } from '../../../server/engine/bots.ts';
import { pluginInThread } from '../../../server/plugins/plugin.ts';
import { counting } from '../../support/plugins.ts';

it("starts another room's search once a plug-in's has overrun the longest thought", async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const plugin = pluginInThread(counting({ open: true }));
  const chooseMove = vi.fn(() => new Promise<never>(() => undefined));
  const stuck = { ...plugin, runner: { ...plugin.runner, chooseMove } };
  const pool = new SearchPool({ count: 2, run: vi.fn() }, seededDice(1));
  const task = { seat: 0, moves: [{ type: 'one' }, { type: 'two' }], bot: { kind: 'search', level: 3 } } as MoveTask;
  for (const room of ['first', 'second']) void pool.choose(stuck, task, room, new AbortController().signal);

  await vi.advanceTimersByTimeAsync(2999);
  expect(chooseMove).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(chooseMove).toHaveBeenCalledTimes(2);
});
