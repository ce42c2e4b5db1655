import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/** Keeps the last list that it was sent. Its input ends when this process does, however that happens. */
const SCRIPT = 'while read -r line; do groups=$line; done; kill -s KILL -- $groups';

let input: Socket | undefined;

function startReaper(): Socket {
  // In a group of its own, so that it outlives a signal to ours.
  const reaper = spawn('/bin/sh', ['-c', SCRIPT], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  reaper.unref();
  // The games can go on without it.
  return (reaper.stdin as Socket).unref().on('error', () => undefined);
}

/** Has these process groups, and no others, killed if this process dies. It cannot do that itself after SIGKILL. */
export function reapOnDeath(groups: number[]): void {
  input ??= startReaper();
  input.write(`${groups.map((group) => -group).join(' ')}\n`);
}
