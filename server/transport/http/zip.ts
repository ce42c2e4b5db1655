import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { HistoryFile } from '../../rooms/history/download.ts';

/** Takes a file only once the one before has been sent on. If a file fails, so does the stream, and no zip looks whole. */
export function zipOf(files: AsyncIterable<HistoryFile>): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const fail = (error: Error) => output.destroy(error);
  let goOn: () => void = () => undefined;
  zip.on('error', fail);
  output.once('close', () => goOn());

  async function addAll(): Promise<void> {
    for await (const { path, data, date } of files) {
      if (output.destroyed) return;
      await new Promise<void>((resolve) => {
        goOn = resolve;
        zip.addReadStreamLazy(path, { mtime: new Date(date ?? Date.now()) }, (give) => {
          give(null, Readable.from([Buffer.from(data)]));
          resolve();
        });
      });
    }
    zip.end();
  }

  addAll().catch(fail);
  return output;
}
