import type { Watch, Watcher } from '../store.ts';
import type { Writer } from './writer.ts';

const LOOK_EVERY_MS = 1000;

/** A server is alone with its file, apart from an operator's commands. SQLite sends no word of them, so this looks. */
export class SqliteWatches {
  readonly #watchers = new Map<Watcher, string>();
  readonly #writer: Writer;
  readonly #looking = setInterval(() => void this.#look(), LOOK_EVERY_MS).unref();

  constructor(writer: Writer) {
    this.#writer = writer;
  }

  add(code: string, watcher: Watcher): Watch {
    this.#watchers.set(watcher, code);
    return { announce() {}, close: () => void this.#watchers.delete(watcher) };
  }

  tellLagged(code: string): void {
    for (const [watcher, watched] of this.#watchers) if (watched === code) watcher.lagged();
  }

  tellAvailable(isAvailable: boolean): void {
    for (const watcher of this.#watchers.keys()) {
      if (isAvailable) watcher.lagged();
      watcher.available(isAvailable);
    }
  }

  close(): void {
    clearInterval(this.#looking);
  }

  async #look(): Promise<void> {
    if (this.#watchers.size === 0) return;
    // The next commit reports a failing disk.
    const hasChanged = await this.#writer.ask('hasAnotherWritten').catch(() => false);
    if (hasChanged) for (const watcher of this.#watchers.keys()) watcher.lagged();
  }
}
