import { install } from './install.js';
import { runNode } from './run.js';

install();
if (!runNode('scripts/build.js')) process.exit(1);

// In this process, so that a signal reaches the server itself.
const main = new URL('../dist/server/cli/main.js', import.meta.url);
process.argv.splice(2, 0, 'serve');
await import(main.href);
