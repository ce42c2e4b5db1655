// `parlour serve` for browser tests: its dice are seeded, and its clock moves only when the test says so.
import { seededDice } from '../../../dist/server/chance.js';
import { serve } from '../../../dist/server/cli/serve.js';

let seed = 0;
let rolls = seededDice(seed);
let time = Date.now();
const timers = new Set();

const dice = (sides) => rolls(sides);
/** Always the first roll: bots think while people move, so their place in a sequence would depend on timing. */
const searchDice = (sides) => seededDice(seed)(sides);

function after(ms, action) {
  // Rooms wait a millisecond between two timeouts that are both due.
  if (ms <= 1) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  }
  const timer = { at: time + ms, action };
  timers.add(timer);
  return () => timers.delete(timer);
}

process.on('message', (order) => {
  if (order.seed !== undefined) rolls = seededDice((seed = order.seed));
  time += order.passMs ?? 0;
  for (const timer of timers) if (timer.at <= time && timers.delete(timer)) timer.action();
  process.send(time);
});
process.channel.unref();

await serve({ dice, searchDice, clock: { now: () => time, date: () => time, after } });
