import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { messageMacros } from './scripts/message-macros.js';

const everything = { include: ['test/**/*.test.ts'], exclude: ['**/node_modules/**'] };

/** For `npm run quick`: the rules, rooms and wording, without a second process or a long search. */
const quick = {
  include: ['test/{shared,client/web,server/{games,match,rooms,saves,tournaments}}/**/*.test.ts'],
  exclude: ['**/{conformance,fuzz,balance}.test.ts', '**/solver/**'],
};

/** Vitest starts with the largest files. These are small but take minutes, and would be left to run alone at the end. */
const SLOW = /\/(simulation|conformance|chaos|package)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  async sort(files: TestSpecification[]) {
    const isSlow = ({ moduleId }: TestSpecification) => Number(SLOW.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig(({ mode }) => ({
  plugins: [messageMacros({ stripMessageField: false })],
  test: {
    ...(mode === 'quick' ? quick : everything),
    // Tests spend much of their time waiting for other processes, so even two cores keep three workers busy.
    maxWorkers: Math.max(3, Math.floor(availableParallelism() / 2)),
    sequence: { sequencer: SlowFirst },
    // Generous, since no test is about speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
