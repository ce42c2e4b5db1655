import { freeSettings } from '../settings.ts';
import type { SetUp } from './engine.ts';
import { outputOf } from './run.ts';

interface ResolvedService {
  environment: Record<string, string | null>;
  volumes: { type: 'bind' | 'volume'; source?: string; target: string; read_only?: boolean }[];
}

/** A node's service as Compose resolves it, with the checkout's `.env`. */
export async function resolveNode(compose: string[], { file, node }: SetUp, cwd: string): Promise<ResolvedService> {
  // A variable in the developer's shell would win over the file.
  const env = Object.fromEntries(freeSettings.map((name) => [name, undefined]));
  const config = await outputOf([...compose, '-f', file, 'config', '--format', 'json', node], { cwd, env });
  return JSON.parse(config).services[node];
}
