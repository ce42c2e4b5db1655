// Runs an agent that is a JavaScript module: node module.js FILE SEED. It talks as python.py does.
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { drawsFor } from '../../../../engine/draws.ts';

const [path = '', seed] = process.argv.splice(2);
const channel = new Socket({ fd: 3 });

function fail(error: unknown): never {
  const ownFrames = /\n\s+at .*(node:internal|arena\/hosts\/module).*/g;
  console.error(error instanceof Error ? error.stack?.replace(ownFrames, '') : error);
  process.exit(1);
}

process.on('uncaughtException', fail);
Math.random = drawsFor(Number(seed), '');
const { default: agent } = (await import(pathToFileURL(path).href)) as {
  default?: (...question: unknown[]) => unknown;
};
if (typeof agent !== 'function') fail("The module's default export is not a function.");

channel.write('ready\n');
for await (const line of createInterface(channel)) {
  const answer = await agent(...(JSON.parse(line) as unknown[]));
  const text = Number.isInteger(answer) ? String(answer) : inspect(answer).replace(/\s+/g, ' ').slice(0, 100);
  channel.write(`${text}\n`);
}
process.exit();
