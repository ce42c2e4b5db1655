import fs from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { keptMemberships } from '../../../client/terminal/kept-memberships.ts';
import { temporaryFolder } from '../../support/folder.ts';

vi.mock('node:os', { spy: true });

const HOUR_S = 3600;
const kept = { server: 'http://example.test', name: 'Bo', membership: { code: 'KWXMB', member: 'bo', token: 't' } };

/** Looks for a membership that the process `pid` kept two hours ago, on a machine that has been up for `upHours`. */
function findKept(pid: number, upHours: number) {
  vi.mocked(uptime).mockReturnValue(upHours * HOUR_S);
  const folder = temporaryFolder();
  const path = join(folder, 'KWXMB-bo.json');
  const keptAt = Date.now() / 1000 - 2 * HOUR_S;
  fs.writeFileSync(path, JSON.stringify({ ...kept, pid }));
  fs.utimesSync(path, keptAt, keptAt);
  return keptMemberships(folder).find(kept.server, 'KWXMB', undefined);
}

it('leaves a membership to the terminal that is using it', () => {
  expect(findKept(process.ppid, 3)).toBeUndefined();
});

it('returns to a membership whose process id has gone to another program since the machine restarted', () => {
  expect(findKept(process.ppid, 1)).toMatchObject(kept);
});

it('returns to a membership that was kept under its own process id, as on each run of a container', () => {
  expect(findKept(process.pid, 3)).toMatchObject(kept);
});
