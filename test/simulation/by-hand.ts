// npm run simulate -- FIRST [LAST]
import { simulate } from './simulate.ts';

const [first = 1, last = process.argv.length > 2 ? first : 500] = process.argv.slice(2).map(Number);
if (!Number.isInteger(first) || !Number.isInteger(last)) {
  console.error('Give a seed, or the first and the last of a range.');
  process.exit(2);
}
for (let seed = first; seed <= last; seed++) {
  const { accepted, faults } = await simulate(seed);
  const faultCount = [...faults.values()].reduce((sum, count) => sum + count, 0);
  console.log(`Seed ${seed}: ${accepted.length} intents accepted through ${faultCount} faults.`);
}
