import { decoderFor } from '../../shared/text/decode.ts';

const LINE_BREAK = /\r\n|\n|\r/;
/** Old Windows tools end a file with it. */
const CTRL_Z = '\x1a';
const MEGABYTE = 1024 * 1024;

const withoutEndMark = (lines: string[]) =>
  lines.filter((line) => line !== CTRL_Z).map((line) => (line.endsWith(CTRL_Z) ? line.slice(0, -1) : line));

/**
 * The lines of UTF-8, or of UTF-16 with a byte-order mark. They come in batches of as many as have arrived, since
 * `solve` would spend longer waiting for each line than scoring it.
 */
export async function* inputLines(chunks: AsyncIterable<Uint8Array>, longestMegabytes = 1): AsyncGenerator<string[]> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let unfinished = '';
  let afterReturn = false;
  for await (const bytes of chunks) {
    decoder ??= decoderFor(bytes);
    const text = decoder.decode(bytes, { stream: true });
    if (text === '') continue;
    // A chunk can end between the two halves of CRLF.
    const [first = '', ...others] = text.slice(afterReturn && text.startsWith('\n') ? 1 : 0).split(LINE_BREAK);
    afterReturn = text.endsWith('\r');
    const lines = [unfinished + first, ...others];
    if (lines.some((line) => line.length > longestMegabytes * MEGABYTE)) {
      throw new Error(`A line is longer than ${longestMegabytes} MB.`);
    }
    unfinished = lines.pop() ?? '';
    if (lines.length > 0) yield withoutEndMark(lines);
  }
  const last = unfinished + (decoder?.decode() ?? '');
  if (last !== '') yield withoutEndMark([last]);
}
