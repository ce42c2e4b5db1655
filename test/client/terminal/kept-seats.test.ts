import fs from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { keptSeats } from '../../../client/terminal/kept-seats.ts';
import { temporaryFolder } from '../../support/folder.ts';

vi.mock('node:os', { spy: true });

const HOUR_S = 3600;
const seat = { server: 'http://example.test', name: 'Bo', membership: { code: 'KWXMB', member: 'bo', token: 't' } };

/** Looks for a seat that the process `pid` kept two hours ago, on a machine that has been up for `upHours`. */
function findSeat(pid: number, upHours: number) {
  vi.mocked(uptime).mockReturnValue(upHours * HOUR_S);
  const folder = temporaryFolder();
  const path = join(folder, 'KWXMB-bo.json');
  const keptAt = Date.now() / 1000 - 2 * HOUR_S;
  fs.writeFileSync(path, JSON.stringify({ ...seat, pid }));
  fs.utimesSync(path, keptAt, keptAt);
  return keptSeats(folder).find(seat.server, 'KWXMB', undefined);
}

it('leaves a seat to the terminal that is using it', () => {
  expect(findSeat(process.ppid, 3)).toBeUndefined();
});

it('returns to a seat whose process id has gone to another program since the machine restarted', () => {
  expect(findSeat(process.ppid, 1)).toMatchObject(seat);
});

it('returns to a seat that was kept under its own process id, as on each run of a container', () => {
  expect(findSeat(process.pid, 3)).toMatchObject(seat);
});
