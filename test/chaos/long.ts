// The long chaos run: npm run chaos [-- SEED]
import { runChaos } from './chaos.ts';

const started = Date.now();
const seconds = () => Math.round((Date.now() - started) / 1000);
const seed = process.argv[2] ?? '1';

const report = await runChaos({
  rooms: 500,
  rounds: 50,
  thinkMs: 8000,
  seed,
  patienceMs: 300_000,
  onFault: (name, moves) => console.log(`${seconds()} s, ${moves} moves: ${name}`),
});
console.log('Passed.', { seed, seconds: seconds(), ...report });
