import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { drawsFor, shuffled } from '../../server/games/connect-four/strategy/draws.ts';
import { compile, solverFolder } from '../build-solver.js';
import { Learner } from './learner.ts';
import { Teacher } from './teacher.ts';

// npm run ordering [-- FILE]: trains new weights on lessons from a solver that uses the present ones.

const LESSONS = 1_000_000;
const EPOCHS = 4;
const FIRST_RATE = 0.02;

const shippedWeights = join(solverFolder, 'ordering.bin');
const file = process.argv[2] ?? shippedWeights;
const wasm = fileURLToPath(new URL('../../.cache/training.wasm', import.meta.url));
const draw = drawsFor(1, '');

await compile('training.ts', wasm, ['--use', 'TRAINING=1']);
console.log(`Making ${LESSONS} lessons`);
const lessons = new Teacher(readFileSync(wasm), readFileSync(shippedWeights)).lessons(LESSONS, draw);

const learner = new Learner(draw);
let stepsLeft = EPOCHS * lessons.length;
for (let epoch = 1; epoch <= EPOCHS; epoch++) {
  let loss = 0;
  for (const lesson of shuffled(lessons, draw)) {
    loss += learner.learn(lesson, (FIRST_RATE * stepsLeft--) / (EPOCHS * lessons.length));
  }
  console.log(`Epoch ${epoch} of ${EPOCHS}: cross-entropy ${(loss / lessons.length).toFixed(4)}`);
}
writeFileSync(file, learner.toBytes());
console.log(`The weights are in ${file}.`);
