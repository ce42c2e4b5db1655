import { eventually } from './eventually.ts';
import { freePort, startRedis } from './redis.ts';
import { startRelay } from './relay.ts';
import { startServer } from './server.ts';

export type Nodes = Awaited<ReturnType<typeof startNodes>>;

export const statusOf = (url: string) =>
  fetch(url).then(
    async (response) => (await response.arrayBuffer(), response.status),
    () => 0,
  );

/** Real server processes on one real Redis, behind a balancer that takes them in turn, dead or alive. */
export async function startNodes(count: number, env = {}, redisSettings = {}) {
  const redis = await startRedis(redisSettings);
  const cable = await startRelay(() => redis.port);
  const REDIS_URL = `redis://127.0.0.1:${cable.port}`;
  const nodes = await Promise.all(
    Array.from({ length: count }, async () => startServer({ REDIS_URL, PORT: String(await freePort()), ...env })),
  ).catch(async (error: Error) => {
    await Promise.all([cable.stop(), redis.stop()]);
    throw error;
  });
  let turn = 0;
  const balancer = await startRelay(() => nodes[turn++ % count].port);

  return {
    redis,
    nodes,
    /** Between the nodes and Redis. */
    cable,
    balancer,
    url: `http://127.0.0.1:${balancer.port}`,
    ready: () => Promise.all(nodes.map(({ url }) => eventually(async () => (await statusOf(`${url}/readyz`)) === 200))),
    async stop() {
      await Promise.all(nodes.map((node) => node.stop()));
      await Promise.all([balancer.stop(), cable.stop(), redis.stop()]);
    },
  };
}
