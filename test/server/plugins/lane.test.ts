import type { ChildProcess } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { PassThrough } from 'node:stream';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Lane } from '../../../server/plugins/sandbox/lane.ts';
import {
  WATCHDOG_PIPE,
  type Call,
  type Load,
  type Order,
  type Result,
} from '../../../server/plugins/sandbox/messages.ts';
import { limits } from '../../../shared/limits.ts';

/** Does its calls in order, each for as many milliseconds as its argument says. */
class PretendProcess extends EventEmitter {
  readonly stdio = { [WATCHDOG_PIPE]: new PassThrough({ transform: (_chunk, _encoding, done) => done() }) };
  isAlive = true;
  private readonly calls: (Call & { isWithdrawn?: boolean })[] = [];
  private timer: NodeJS.Timeout | undefined;

  send(order: Load | Order): void {
    if (Array.isArray(order)) this.timer = setTimeout(() => this.emit('message', { type: 'loaded', games: [] }));
    else if (order === 'withdraw') for (const call of this.calls.slice(1)) call.isWithdrawn = true;
    else if (this.calls.push({ ...order }) === 1) this.runNext();
  }

  kill(): void {
    this.isAlive = false;
    clearTimeout(this.timer);
    setTimeout(() => this.emit('close', null, 'SIGKILL'));
  }

  private runNext(): void {
    const { args, isWithdrawn } = this.calls[0];
    const answer = () => {
      this.calls.shift();
      if (this.calls.length > 0) this.runNext();
      this.emit('message', { type: 'answer', result: isWithdrawn ? undefined : { value: 'done' } });
    };
    this.timer = setTimeout(answer, isWithdrawn ? 0 : Number(args[0]));
  }
}

const FOR_EVER = 1e9;
const DONE = { value: 'done' };

function openLane() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const processes: PretendProcess[] = [];
  let mostAlive = 0;
  function fork() {
    const process = new PretendProcess();
    processes.push(process);
    mostAlive = Math.max(mostAlive, processes.filter(({ isAlive }) => isAlive).length);
    return process as unknown as ChildProcess;
  }
  const lane = new Lane([], limits.pluginCallMs, () => undefined, fork);
  let id = 0;
  /** Its `result` is set once it has one. */
  function call(ms: number) {
    const made: { result?: Result } = {};
    void lane.run({ id: ++id, game: 'any', name: 'step', args: [ms] }).then((result) => (made.result = result));
    return made;
  }
  return { call, mostAlive: () => mostAlive };
}

it.each([4, 9])('answers a quick call at once while %i others loop, and fails each of those', async (count) => {
  const { call, mostAlive } = openLane();
  const looping = Array.from({ length: count }, () => call(FOR_EVER));
  await vi.advanceTimersByTimeAsync(4000);
  const quick = call(1);
  await vi.advanceTimersByTimeAsync(10);
  expect(quick.result).toEqual(DONE);
  expect(looping.filter(({ result }) => result)).toEqual([]);

  await vi.advanceTimersByTimeAsync(count * limits.pluginCallMs);
  for (const { result } of looping)
    expect(result).toMatchObject({ fault: { message: 'It had not finished after 5 seconds.' } });
  expect(mostAlive()).toBe(limits.pluginProcesses);
});

it('finishes every slow call that had to make way', async () => {
  const { call } = openLane();
  const slow = Array.from({ length: 9 }, () => call(limits.pluginCallMs - 500));
  for (let second = 0; second < 20; second++) {
    const quick = call(1);
    await vi.advanceTimersByTimeAsync(second === 0 ? 4000 : 1000);
    expect(quick.result).toEqual(DONE);
  }
  expect(slow.map(({ result }) => result)).toEqual(slow.map(() => DONE));
});
