#!/usr/bin/env node
import { CommanderError } from 'commander';
import { sanitise } from '../../client/terminal/sanitise.ts';
import { exitOnceWritten } from './exit.ts';
import { pluginsFor } from './plugin-commands.ts';
import { makeProgram } from './program.ts';

const FAILURE = 1;
const WRONG_USAGE = 2;

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    return;
  }
  const message = error instanceof Error ? error.message : String(error);
  process.stderr.write(`${sanitise(message.split('\n')).join('\n')}\n`);
  process.exitCode = FAILURE;
}

function fail(error: unknown): never {
  report(error);
  process.exit();
}

// A reader that has seen enough, such as `head`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => (error.code === 'EPIPE' ? process.exit() : fail(error)));
}
process.on('uncaughtException', fail);

await pluginsFor(process.argv.slice(2))
  .then((plugins) => makeProgram(plugins).parseAsync())
  .catch(report);
if (process.exitCode) await exitOnceWritten();
