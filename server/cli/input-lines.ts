import { utf16Order } from '../../shared/save-bytes.ts';

/** Far more than any position, so that a line without an end cannot fill the memory. */
const KEPT_LENGTH = 1000;

async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of chunks) {
    decoder ??= new TextDecoder(utf16Order(bytes) ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
  }
  yield decoder?.decode() ?? '';
}

/** The start of each line as soon as it is complete, from UTF-8 or UTF-16 with any kind of line break. */
export async function* inputLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let unfinished = '';
  let afterReturn = false;
  for await (const text of decode(chunks)) {
    if (text === '') continue;
    const lines = (unfinished + (afterReturn ? text.replace(/^\n/, '') : text)).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith('\r');
    unfinished = (lines.pop() ?? '').slice(0, KEPT_LENGTH);
    for (const line of lines) yield line.slice(0, KEPT_LENGTH);
  }
  // Old Windows tools end a file with Ctrl-Z.
  if (unfinished !== '' && unfinished !== '\x1a') yield unfinished;
}
