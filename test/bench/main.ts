import { runNode } from '../../scripts/run.js';
import { readOptions, type Options } from './options.ts';
import { printMachine } from './report.ts';
import { compareMemory } from './scenarios/memory.ts';
import { comparePeers } from './scenarios/peers.ts';

const scenarios: Record<string, (options: Options) => Promise<void>> = {
  peers: comparePeers,
  memory: compareMemory,
};

const options = readOptions(Object.keys(scenarios));
if (!runNode('scripts/build.js')) process.exit(1);
// Exiting, unlike dying of the signal, removes the servers' data folders.
process.on('SIGINT', () => process.exit(130));
printMachine();
for (const name of options.scenarios) await scenarios[name](options);
process.exit();
