import type { RoomUpdate } from '../store.ts';
import { packCommit, type Batch } from './batch.ts';

/** A sync costs more CPU than several moves, so a busy server starts one no more often than this. */
const SYNC_EVERY_MS = 4;

interface Waiting {
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** Gathers the commits of all rooms while a batch is being written, so that they share the next sync. */
export class CommitQueue {
  readonly #write: (batch: Batch) => Promise<boolean[]>;
  #batch: Batch = [];
  #waiting: Waiting[] = [];
  #writing = 0;
  #isScheduled = false;
  #notBefore = 0;

  constructor(write: (batch: Batch) => Promise<boolean[]>) {
    this.#write = write;
  }

  add(code: string, expectedSeq: number, change: RoomUpdate): Promise<boolean> {
    return new Promise((resolve, reject) => {
      packCommit(this.#batch, code, expectedSeq, change);
      this.#waiting.push({ resolve, reject });
      this.#schedule();
    });
  }

  /** Hands over what is waiting at once, so that the writer's next request comes after it. */
  flush(): void {
    const [batch, waiting] = [this.#batch, this.#waiting];
    if (waiting.length === 0) return;
    this.#batch = [];
    this.#waiting = [];
    this.#writing++;
    const startedAt = performance.now();
    const finish = () => {
      this.#writing--;
      // A commit that had the disk to itself shows a quiet server, where a pause would only delay the next move.
      const isBusy = waiting.length + this.#waiting.length > 1;
      this.#notBefore = isBusy ? startedAt + SYNC_EVERY_MS : 0;
      this.#schedule();
    };
    this.#write(batch).then(
      (stored) => {
        finish();
        waiting.forEach((commit, index) => commit.resolve(stored[index] === true));
      },
      (error: unknown) => {
        finish();
        for (const commit of waiting) commit.reject(error);
      },
    );
  }

  #schedule(): void {
    if (this.#isScheduled || this.#writing > 0 || this.#waiting.length === 0) return;
    this.#isScheduled = true;
    const pause = Math.round(this.#notBefore - performance.now());
    if (pause > 0) setTimeout(this.#onTime, pause);
    else setImmediate(this.#onTime);
  }

  readonly #onTime = (): void => {
    this.#isScheduled = false;
    this.flush();
  };
}
