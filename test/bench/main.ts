import { runNode } from '../../scripts/run.js';
import { readOptions, type Options } from './options.ts';
import { printMachine } from './report.ts';
import { countBytes } from './scenarios/bytes.ts';
import { desertRooms } from './scenarios/deserted.ts';
import { testFairness } from './scenarios/fairness.ts';
import { growHistory } from './scenarios/history.ts';
import { leaveIdle } from './scenarios/idle.ts';
import { growMatch } from './scenarios/long-match.ts';
import { compareMemory } from './scenarios/memory.ts';
import { growParty } from './scenarios/party.ts';
import { comparePeers } from './scenarios/peers.ts';
import { comparePlugin } from './scenarios/plugin.ts';
import { growRooms } from './scenarios/rooms.ts';
import { startRounds } from './scenarios/round.ts';
import { loadSearches } from './scenarios/searches.ts';
import { slowDisk } from './scenarios/slow-disk.ts';
import { soak } from './scenarios/soak.ts';
import { growStore } from './scenarios/stored.ts';
import { growTables } from './scenarios/tables.ts';
import { growAudience } from './scenarios/watchers.ts';

const scenarios: Record<string, (options: Options) => Promise<void>> = {
  peers: comparePeers,
  plugin: comparePlugin,
  bytes: countBytes,
  memory: compareMemory,
  rooms: growRooms,
  'long-match': growMatch,
  watchers: growAudience,
  party: growParty,
  tables: growTables,
  round: startRounds,
  'slow-disk': slowDisk,
  stored: growStore,
  history: growHistory,
  deserted: desertRooms,
  idle: leaveIdle,
  fairness: testFairness,
  searches: loadSearches,
  soak,
};

const options = readOptions(Object.keys(scenarios));
if (!runNode('scripts/build.js')) process.exit(1);
// Exiting, unlike dying of the signal, removes the servers' data folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
printMachine();
for (const name of options.scenarios) await scenarios[name](options);
process.exit();
