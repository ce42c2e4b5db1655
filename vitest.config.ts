import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { messageMacros } from './scripts/message-macros.js';

/** These take less time than loading the rules does, so their files share one copy of the modules. */
const RULES = 'test/{shared,server/{games,match,rooms,saves,tournaments,history,season}}/**/*.test.ts';

const rules = { name: 'rules', include: [RULES], isolate: false, setupFiles: ['test/support/fresh-games.ts'] };
const everything = [rules, { name: 'apart', include: ['test/**/*.test.ts'], exclude: [RULES, '**/node_modules/**'] }];

/** For `npm run quick`: the rules, rooms and wording, without a second process or a long search. */
const quick = [
  { ...rules, exclude: ['**/{conformance,fuzz,balance,served,restart}.test.ts', '**/solver/**'] },
  { name: 'apart', include: ['test/client/web/**/*.test.ts'] },
];

/** Vitest starts with the largest files. These are small but slow, and would be left to run alone at the end. */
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
    projects: (mode === 'quick' ? quick : everything).map((test) => ({ extends: true, test })),
    // Tests spend much of their time waiting for other processes, so even two cores keep three workers busy.
    maxWorkers: mode === 'quick' ? availableParallelism() : Math.max(3, Math.floor(availableParallelism() / 2)),
    sequence: { sequencer: SlowFirst },
    // Generous, since no test is about speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
