import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { startServer, type TestServer } from './server.ts';

/** One server for a file's tests. */
export function useServer(env: Record<string, string> = {}): TestServer {
  const server = {} as TestServer;
  beforeAll(async () => void Object.setPrototypeOf(server, await startServer(env)));
  afterAll(() => server.stop());
  return server;
}

/** A server for the running test alone. */
export async function ownServer(env: Record<string, string> = {}): Promise<TestServer> {
  const server = await startServer(env);
  onTestFinished(() => server.stop());
  return server;
}
