// Loaded into every server, so that all are measured in one way. It works only when asked, or when a socket opens.
import { subscribe } from 'node:diagnostics_channel';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';

// The server's own threads and child processes inherit this file.
if (isMainThread && process.ppid === Number(process.env.BENCH_PID)) {
  const sockets = new Set();
  let sentByClosed = 0;

  function forget() {
    sockets.delete(this);
    sentByClosed += this.bytesWritten;
  }
  subscribe('net.server.socket', ({ socket }) => sockets.add(socket.on('close', forget)));

  process.on('message', async ({ collect }) => {
    // Buffers are freed a turn after the collection that finds them dead.
    for (let pass = 0; collect && pass < 2; pass++) await nextTurn(globalThis.gc());
    const { user, system } = process.cpuUsage();
    const { rss, heapUsed, external } = process.memoryUsage();
    let sent = sentByClosed;
    for (const socket of sockets) sent += socket.bytesWritten;
    process.send({
      cpuUs: user + system,
      busyMs: performance.eventLoopUtilization().active,
      sent,
      written: 512 * process.resourceUsage().fsWrite,
      rss,
      peakRss: 1024 * process.resourceUsage().maxRSS,
      heap: heapUsed + external,
      sockets: sockets.size,
    });
  });
  // An orderly exit, so that --cpu-prof writes its file, and no server outlives the benchmark.
  process.on('disconnect', () => process.exit());
}
