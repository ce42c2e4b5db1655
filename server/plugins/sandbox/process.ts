// The program that runs plug-ins, apart from the server.
import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Refusal } from '../../../shared/protocol/errors.ts';
import { assets, builtFile } from '../../assets.ts';
import { seededDice } from '../../chance.ts';
import { GameFault } from '../../engine/game.ts';
import { runnerOf, type Runner } from '../../engine/runner.ts';
import { guarded } from '../guarded.ts';
import { gamesAmong, importRules } from '../import-rules.ts';
import { reasonOf } from '../load-error.ts';
import { describePlugin } from '../plugin.ts';
import { fixedDice } from './fixed-dice.ts';
import type { Call, Fault, GameToLoad, Load, Loaded, Order, Report, Result } from './messages.ts';

/** A timer that throws again and again is reported once, while it is among this many. */
const REMEMBERED_FAULTS = 1000;

interface Running extends Call {
  result?: Result;
  isWithdrawn?: boolean;
}

const runners = new Map<string, Runner>();
const unloadable = new Map<string, Fault>();
/** Follows a call into its timers and promises. */
const origin = new AsyncLocalStorage<{ call: Running | undefined; method: string }>();
const runningId = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
const waiting: Running[] = [];
const reported = new Set<string>();
let running: Running | undefined;

const send = (report: Report) => process.send?.(report);

const stackOf = (error: unknown) => (error instanceof Error ? error.stack : undefined);

function faultOf(error: unknown, method: string): Fault {
  const cause = error instanceof GameFault ? (error.cause ?? error) : error;
  const message = cause instanceof Error ? cause.message : String(cause);
  return { method: error instanceof GameFault ? error.method : method, message, stack: stackOf(cause) };
}

function perform({ game, name, args, seed = '', forced }: Call): Result {
  const runner = runners.get(game);
  if (!runner) return { fault: unloadable.get(game) ?? { method: 'import', message: 'Its id has changed.' } };
  const fixed = forced && { forced, rolls: [] };
  const dice = fixed ? fixedDice(seededDice(seed), fixed) : seededDice(seed);
  const last = name === 'analyse' ? assets : dice;
  const all = name === 'chooseMove' ? [args[0], { ...(args[1] as object), assets }] : [...args, last];
  try {
    return { value: (runner[name] as (...each: unknown[]) => unknown)(...all), rolls: fixed?.rolls };
  } catch (error) {
    return error instanceof Refusal ? { problem: error.problem } : { fault: faultOf(error, name) };
  }
}

function begin(): void {
  running = waiting[0];
  if (!running || running.isWithdrawn) return;
  Atomics.store(runningId, 0, running.id);
  running.result = perform(running);
}

function answer(): void {
  Atomics.store(runningId, 0, 0);
  running = undefined;
  send({ type: 'answer', result: waiting.shift()?.result });
  if (waiting.length > 0) runNext();
}

/** Between these two, Node runs the promises that the call left behind and nothing else, so their faults are its own. */
function runNext(): void {
  setImmediate(begin);
  setImmediate(answer);
}

function obey(order: Order): void {
  if (order === 'withdraw') for (const call of waiting.slice(1)) call.isWithdrawn = true;
  else if (waiting.push(order) === 1) runNext();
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

/** A game that reads files of its own as it loads may fail in a later process. The others go on. */
async function load(rules: GameToLoad): Promise<Loaded> {
  try {
    const definition = await importRules(rules);
    const traced = guarded(definition, (method, act) => origin.run({ call: running, method }, act));
    runners.set(definition.id, runnerOf(traced));
    return { description: describePlugin(definition), builtOn: await gamesAmong(rules) };
  } catch (error) {
    const fault = { method: 'import', message: reasonOf(error), stack: stackOf(error) };
    if (rules.id) unloadable.set(rules.id, fault);
    return { fault };
  }
}

new Worker(builtFile('server/plugins/sandbox/watchdog.js'), { workerData: runningId });
// The server ends this process, once it has finished the moves under way.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('uncaughtException', reportStray);
process.exit = () => {
  throw new Error('A game cannot call process.exit().');
};

const [codes] = (await once(process, 'message')) as [Load];
const games: Loaded[] = [];
for (const rules of codes) games.push(await load(rules));
process.on('message', obey);
send({ type: 'loaded', games });
