/** Settles once `text`, and everything before it, has left the process. */
export function written(stream: NodeJS.WriteStream, text = ''): Promise<unknown> {
  return new Promise((resolve) => stream.write(text, resolve));
}

/** Exits without waiting for a search or a socket, but not before a slow reader has had all of the output. */
export async function exitOnceWritten(): Promise<never> {
  await Promise.all([written(process.stdout), written(process.stderr)]);
  return process.exit();
}
