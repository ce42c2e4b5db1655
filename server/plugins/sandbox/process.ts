// The program that runs plug-ins, apart from the server. Its arguments are their paths.
import { AsyncLocalStorage } from 'node:async_hooks';
import { Worker } from 'node:worker_threads';
import { Refusal } from '../../../shared/protocol/errors.ts';
import { assets, builtFile } from '../../assets.ts';
import { seededDice } from '../../chance.ts';
import { GameFault } from '../../engine/game.ts';
import { runnerOf, type Runner } from '../../engine/runner.ts';
import { guarded } from '../guarded.ts';
import { loadGames } from '../load.ts';
import { describeLoaded } from '../plugin.ts';
import type { Call, Fault, Order, Report, Result } from './messages.ts';
import { placeOf } from './place.ts';

/** A timer that throws again and again is reported once, while it is among this many. */
const REMEMBERED_FAULTS = 1000;

interface Running extends Call {
  result?: Result;
  isWithdrawn?: boolean;
}

const runners = new Map<string, Runner>();
/** Follows a call into its timers and promises. */
const origin = new AsyncLocalStorage<{ call: Running | undefined; method: string }>();
const runningId = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
const waiting: Running[] = [];
const reported = new Set<string>();
let running: Running | undefined;

const send = (report: Report) => process.send?.(report);

function faultOf(error: unknown, method: string): Fault {
  const cause = error instanceof GameFault ? (error.cause ?? error) : error;
  const message = cause instanceof Error ? cause.message : String(cause);
  return { method: error instanceof GameFault ? error.method : method, message, place: placeOf(cause) };
}

function perform({ game, name, args, seed = '' }: Call): Result {
  const last = name === 'analyse' ? assets : seededDice(seed);
  const all = name === 'chooseMove' ? [args[0], { ...(args[1] as object), assets }] : [...args, last];
  try {
    return { value: (runners.get(game)?.[name] as (...each: unknown[]) => unknown)(...all) };
  } catch (error) {
    return error instanceof Refusal ? { problem: error.problem } : { fault: faultOf(error, name) };
  }
}

/** The answer waits for the next turn of the event loop, by when a promise that the call left behind has rejected. */
function runNext(): void {
  if (running) send({ type: 'answer', result: running.result });
  running = waiting.shift();
  if (!running) return;
  Atomics.store(runningId, 0, running.id);
  if (!running.isWithdrawn) running.result = perform(running);
  Atomics.store(runningId, 0, 0);
  setImmediate(runNext);
}

function obey(order: Order): void {
  if (order !== 'withdraw') waiting.push(order);
  else for (const call of waiting) call.isWithdrawn = true;
  if (!running) runNext();
}

function reportStray(error: unknown): void {
  const { call, method = 'import' } = origin.getStore() ?? {};
  const fault = faultOf(error, method);
  if (call && call === running) return void (call.result = { fault });
  const report = { type: 'late-fault', fault, game: call?.game, room: call?.room } as const;
  const text = JSON.stringify(report);
  if (reported.size >= REMEMBERED_FAULTS) reported.clear();
  if (!reported.has(text)) send(report);
  reported.add(text);
}

new Worker(builtFile('server/plugins/sandbox/watchdog.js'), { workerData: runningId });
// The server ends this process, once it has finished the moves under way.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('uncaughtException', reportStray);
process.exit = () => {
  throw new Error('A game cannot call process.exit().');
};

try {
  const games = await loadGames(process.argv.slice(2));
  for (const { definition } of games) {
    const traced = guarded(definition, (method, act) => origin.run({ call: running, method }, act));
    runners.set(definition.id, runnerOf(traced));
  }
  process.on('message', obey);
  send({ type: 'loaded', plugins: games.map(describeLoaded) });
} catch (error) {
  send({ type: 'unloadable', message: (error as Error).message });
}
