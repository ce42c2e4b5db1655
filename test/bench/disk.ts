import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { withFolder } from './servers/launch.ts';

const SYNCS = 200;

/** Milliseconds to append a page and sync it, each time, on the disk that the servers use. */
export const timeDiskSyncs = () =>
  withFolder((folder) => {
    const file = openSync(join(folder, 'synced'), 'w');
    const page = Buffer.alloc(4096, 1);
    const times = Array.from({ length: SYNCS }, () => {
      const start = performance.now();
      writeSync(file, page);
      fsyncSync(file);
      return performance.now() - start;
    });
    closeSync(file);
    return times;
  });
