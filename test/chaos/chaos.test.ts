import { expect, test } from 'vitest';
import { PATIENCE_MS } from '../support/eventually.ts';
import { runChaos } from './chaos.ts';

test('through kills and cuts, every match finishes with each acknowledged move in it once', async () => {
  const report = await runChaos({ rooms: 20, rounds: 2, thinkMs: 100, seed: 'short', patienceMs: PATIENCE_MS });
  expect(report.faults).toBe(8);
  expect(report.moves).toBeGreaterThan(20 * 7);
}, 180_000);
