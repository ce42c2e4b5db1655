/** Exits without waiting for a search or a socket, but not before a slow reader has had all of the output. */
export async function exitOnceWritten(): Promise<never> {
  const written = (stream: NodeJS.WriteStream) => new Promise((resolve) => stream.write('', resolve));
  await Promise.all([written(process.stdout), written(process.stderr)]);
  return process.exit();
}
