// What `arena` and `join --agent` share.
import { constants } from 'node:os';
import { sanitise } from '../../client/terminal/sanitise.ts';
import { Refusal } from '../../shared/protocol/errors.ts';
import { parseAgent, type Agent } from '../games/connect-four/arena/agent.ts';
import type { Misuse } from './usage.ts';

export function readAgent(given: string, misuse: Misuse): Agent {
  try {
    return parseAgent(given);
  } catch (error) {
    if (error instanceof Refusal) misuse(sanitise(error.message));
    throw error;
  }
}

/** Agents' processes are ended on exit, which a signal would otherwise skip. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** An agent's name and output are someone else's text. */
export function printLines(lines: string[], stream: NodeJS.WriteStream = process.stdout): void {
  if (lines.length > 0) stream.write(`${sanitise(lines).join('\n')}\n`);
}
