import type { Program } from './launch.ts';

/** As shipped, but with rate limits off unless `env` turns them on. */
export const parlour = ({ nodeArgs }: { nodeArgs: string[] }, env: Record<string, string> = {}): Program => ({
  script: 'dist/server/cli/main.js',
  args: ['serve'],
  nodeArgs,
  env: { PORT: '0', HOST: '127.0.0.1', PARLOUR_RATE_LIMITS: 'off', ...env },
});

export const bare: Program = { script: 'test/bench/servers/bare.js' };
export const colyseus: Program = { script: 'test/bench/peers/colyseus-server.js' };
export const boardgame: Program = { script: 'test/bench/peers/boardgame-server.js' };
export const boardgameOnFiles: Program = { ...boardgame, args: ['--files'] };
