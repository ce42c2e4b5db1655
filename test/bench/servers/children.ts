import { readdirSync, readFileSync } from 'node:fs';

/** Linux counts processor time in hundredths of a second. */
const TICK_US = 10_000;

function readProcess(id: string) {
  try {
    const stat = readFileSync(`/proc/${id}/stat`, 'utf8');
    const fields = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number);
    return [{ id: Number(id), parent: fields[1], own: fields[11] + fields[12], ofEnded: fields[13] + fields[14] }];
  } catch {
    // It has ended since it was listed.
    return [];
  }
}

/** The CPU of every process that this one has started, however indirectly, running or ended. Only Linux tells it. */
export function childrenCpuUs(id: number): number {
  if (process.platform !== 'linux') return 0;
  const all = readdirSync('/proc').filter(Number).flatMap(readProcess);
  const below = (parent: (typeof all)[0]): number =>
    all
      .filter((each) => each.parent === parent.id)
      .reduce((sum, child) => sum + child.own + below(child), parent.ofEnded);
  const server = all.find((each) => each.id === id);
  return server ? TICK_US * below(server) : 0;
}
