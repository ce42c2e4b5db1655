import { parentPort, workerData } from 'node:worker_threads';
import { storageError } from './errors.ts';
import { openToWrite } from './file.ts';
import { prepareWrites, type Writes } from './writes.ts';

export type Request = [operation: keyof Writes, ...args: unknown[]];
export type Reply = { result: unknown } | { failure: string };

const dataDir = workerData as string;
let writes: Writes | undefined;

function perform([operation, ...args]: Request): Reply {
  try {
    writes ??= prepareWrites(openToWrite(dataDir));
    return { result: (writes[operation] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { failure: storageError(dataDir, error).message };
  }
}

parentPort?.on('message', (request: Request) => parentPort?.postMessage(perform(request)));
