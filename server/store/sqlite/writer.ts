import { Worker } from 'node:worker_threads';
import { storageError } from './errors.ts';
import type { Reply, Request } from './worker.ts';
import type { Writes } from './writes.ts';

export interface Writer {
  /** Requests are carried out, and answered, in order. */
  ask<Name extends keyof Writes>(name: Name, ...args: Parameters<Writes[Name]>): Promise<ReturnType<Writes[Name]>>;
  close(): Promise<void>;
}

/** Writes from a thread of its own, so that the main one never waits for a sync. The thread starts on first use. */
export class WriterThread implements Writer {
  readonly #workerFile: URL;
  readonly #dataDir: string;
  readonly #unanswered: { resolve(result: unknown): void; reject(error: Error): void }[] = [];
  #worker: Worker | undefined;
  #closed = false;

  constructor(workerFile: URL, dataDir: string) {
    this.#workerFile = workerFile;
    this.#dataDir = dataDir;
  }

  ask<Name extends keyof Writes>(name: Name, ...args: Parameters<Writes[Name]>): Promise<ReturnType<Writes[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw new Error('The store is closed.');
      (this.#worker ??= this.#start()).postMessage([name, ...args] satisfies Request);
      this.#unanswered.push({ resolve, reject });
    });
  }

  async close(): Promise<void> {
    const closing = this.#worker && this.ask('close');
    this.#closed = true;
    // What was committed is on the disk already.
    await closing?.catch(() => undefined);
    await this.#worker?.terminate();
  }

  #start(): Worker {
    // Its garbage is short-lived, and the default would let that pile up to 48 MB.
    const resourceLimits = { maxYoungGenerationSizeMb: 6 };
    let cause: unknown = new Error('the thread that writes to it has stopped');
    return new Worker(this.#workerFile, { workerData: this.#dataDir, resourceLimits })
      .on('message', (reply: Reply) => {
        const request = this.#unanswered.shift();
        if ('failure' in reply) request?.reject(new Error(reply.failure));
        else request?.resolve(reply.result);
      })
      .on('error', (error) => (cause = error))
      .on('exit', () => {
        this.#worker = undefined;
        for (const request of this.#unanswered.splice(0)) request.reject(storageError(this.#dataDir, cause));
      });
  }
}
