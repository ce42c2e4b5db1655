import type { Socket } from 'socket.io';
import type { Attendance } from '../../rooms/service.ts';
import type { Lag } from './lag.ts';

const CHECK_MS = 3000;
/** Checks are counted, and not time, so that a pause of the server's own is not held against a client. */
const PROBE_AT_CHECK = 2;
const CLOSE_AT_CHECK = 4;

/**
 * Finds a dead link within 12 seconds while a match waits for it, where the heartbeat takes up to 45, and keeps its
 * lag up to date while a timer runs too. It is only for clients that have said that they answer `probe`.
 */
export function probeWhileAwaited(
  socket: Socket,
  attendance: Pick<Attendance, 'isAwaited' | 'isTimed'>,
  lag: Lag,
): void {
  let silentChecks = 0;
  const heard = () => void (silentChecks = 0);
  function probe() {
    const answered = lag.time();
    socket.emit('probe', () => {
      answered();
      heard();
    });
  }
  const checking = setInterval(() => {
    silentChecks = attendance.isAwaited() ? silentChecks + 1 : 0;
    if (silentChecks === PROBE_AT_CHECK || (silentChecks === 1 && attendance.isTimed())) probe();
    if (silentChecks === CLOSE_AT_CHECK) socket.conn.close(true);
  }, CHECK_MS);
  socket.onAny(heard).once('disconnect', () => clearInterval(checking));
}
