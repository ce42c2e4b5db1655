import { Piscina } from 'piscina';
import { builtFile } from '../../../assets.ts';
import type * as worker from './worker.ts';

type Tasks = typeof worker;
export type Threads = ReturnType<typeof startThreads>;

/** For built-in agents and for judging moves. Each thread starts on first use and keeps its solver's table. */
export function startThreads(count: number) {
  const filename = builtFile('server/games/connect-four/arena/worker.js').href;
  const pool = new Piscina({ filename, minThreads: 0, maxThreads: count, idleTimeout: 600_000, recordTiming: false });
  const task =
    <Name extends keyof Tasks>(name: Name) =>
    (input: Parameters<Tasks[Name]>[0]) =>
      pool.run(input, { name }) as Promise<ReturnType<Tasks[Name]>>;
  return {
    count,
    choose: task('choose'),
    scoreGame: task('scoreGame'),
    bestColumns: task('bestColumns'),
    close: () => pool.destroy(),
  };
}
