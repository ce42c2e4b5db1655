import type { Socket } from 'socket.io-client';

const WEBSOCKET_FIRST = ['websocket', 'polling'];
const POLLING_FIRST = ['polling', 'websocket'];

export const transportOptions = { transports: WEBSOCKET_FIRST, tryAllTransports: true };

/**
 * A proxy may leave the upgrade unanswered, which `tryAllTransports` does not count as a failure. So polling goes first
 * after an attempt that ran out of time, but only while it works: where each request reaches another node, it never does.
 */
export function rotateTransports(socket: Socket, timeoutMs: number): void {
  let pollsFirst = false;
  let attemptedAt = performance.now();
  const noteAttempt = () => void (attemptedAt = performance.now());
  socket.on('disconnect', noteAttempt);
  socket.io.on('reconnect_attempt', noteAttempt).on('error', () => {
    // A timer can fire a little early.
    pollsFirst = performance.now() - attemptedAt > 0.9 * timeoutMs && !pollsFirst;
    socket.io.opts.transports = pollsFirst ? POLLING_FIRST : WEBSOCKET_FIRST;
  });
}
