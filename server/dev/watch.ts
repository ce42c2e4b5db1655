import { statSync } from 'node:fs';

const POLL_MS = 40;

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return 'missing';
  }
}

const changedSince = (path: string, date: number) => {
  const at = statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0;
  return at > date && at <= Date.now();
};

/**
 * Calls `load` now, and again whenever one of the paths that it gave has changed. It polls, since a system's own
 * notices miss a folder that is replaced, and a container's shared one. Resolves after the first load.
 */
export async function watch(load: () => Promise<string[]>): Promise<void> {
  let loaded = new Map<string, string>();
  let lastSeen = '';

  async function reload(): Promise<void> {
    const began = Date.now();
    const before = new Map([...loaded.keys()].map((path) => [path, stampOf(path)]));
    // A file that is saved during a load has to cause another.
    const stampAtLoad = (path: string) => before.get(path) ?? (changedSince(path, began) ? '' : stampOf(path));
    loaded = new Map((await load()).map((path) => [path, stampAtLoad(path)]));
  }

  async function poll(): Promise<void> {
    const seen = [...loaded.keys()].map(stampOf).join(' ');
    // An editor may save in several steps, so the files must first stand still for a moment.
    if (seen === lastSeen && seen !== [...loaded.values()].join(' ')) await reload();
    lastSeen = seen;
    setTimeout(() => void poll(), POLL_MS).unref();
  }

  await reload();
  void poll();
}
