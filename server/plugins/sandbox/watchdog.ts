// A thread beside the plug-ins, which can still act while one of them loops.
import { Session, type Debugger } from 'node:inspector';
import { Socket } from 'node:net';
import { workerData } from 'node:worker_threads';
import { limits } from '../../../shared/limits.ts';
import { WATCHDOG_PIPE, type Sighting } from './messages.ts';
import { isPluginFile } from '../place.ts';

const CHECK_MEMORY_EVERY_MS = 20;
const TOLD_FRAMES = 10;

const runningId = workerData as Int32Array;
const server = new Socket({ fd: WATCHDOG_PIPE });
let latest: Sighting = { id: 0, method: '' };
let memoryWatch: NodeJS.Timeout | undefined;

const die = () => process.kill(process.pid, 'SIGKILL');
const tell = (sighting: Sighting, then?: () => void) => server.write(`${JSON.stringify(sighting)}\n`, then);

/** Pauses the plug-in for a moment, to read its stack. */
function lookAtStack(): void {
  const session = new Session();
  const urls = new Map<string, string>();
  const urlOf = ({ location }: Debugger.CallFrame) => urls.get(location.scriptId) ?? '';
  session.connectToMainThread();
  session.on('Debugger.scriptParsed', ({ params }) => urls.set(params.scriptId, params.url));
  session.once('Debugger.paused', ({ params }) => {
    const frames = params.callFrames.filter((frame) => isPluginFile(urlOf(frame)));
    const stack = frames.slice(0, TOLD_FRAMES).map((frame) => {
      const { lineNumber, columnNumber = 0 } = frame.location;
      return `${urlOf(frame)}:${lineNumber + 1}:${columnNumber + 1}`;
    });
    const method = frames.at(-1)?.functionName ?? '';
    tell((latest = { id: Atomics.load(runningId, 0), method, stack: stack.join('\n') || undefined }));
    session.disconnect();
  });
  session.post('Debugger.enable');
  session.post('Debugger.pause');
}

/** A heap limit would miss buffers, so this goes by all the memory that the process holds. */
function watchMemory(): void {
  let id = Atomics.load(runningId, 0);
  clearInterval(memoryWatch);
  memoryWatch = setInterval(() => {
    // On a busy machine, the call may not have begun when the server asked.
    id ||= Atomics.load(runningId, 0);
    const isOver = process.memoryUsage.rss() > limits.pluginMemoryBytes;
    if (isOver) tell({ ...latest, id, isOutOfMemory: true }, die);
    if (isOver || (id !== 0 && Atomics.load(runningId, 0) !== id)) clearInterval(memoryWatch);
  }, CHECK_MEMORY_EVERY_MS);
}

server.on('data', () => {
  watchMemory();
  lookAtStack();
});
// However the server has ended, a plug-in that loops must not outlive it.
server.on('error', die).on('end', die);
