import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { readConfig } from '../../server/config.ts';

it('has a default for everything, and takes an empty variable as unset', () => {
  expect(readConfig({ PORT: '', HOST: ' ', REDIS_URL: '' })).toMatchObject({
    port: 3000,
    host: undefined,
    redisUrl: undefined,
    dataDir: expect.stringMatching(/parlour$/i),
    logLevel: 'info',
    rateLimits: true,
    botDelayMs: undefined,
    trustedProxies: [],
    metricsPort: undefined,
    metricsHost: '127.0.0.1',
  });
});

it('reads values as people write them', () => {
  const env = {
    PORT: ' 8080 ',
    PARLOUR_PUBLIC_URL: 'HTTPS://Example.org/games/',
    PARLOUR_DATA_DIR: 'rooms',
    PARLOUR_RATE_LIMITS: 'OFF',
    PARLOUR_BOT_DELAY_MS: '0',
    PARLOUR_TRUST_PROXY: 'loopback, 10.0.0.0/8',
    LOG_LEVEL: 'Debug',
    PARLOUR_SEARCH_THREADS: '3',
    PARLOUR_HISTORY_MB: '2',
  };
  expect(readConfig(env)).toMatchObject({
    port: 8080,
    publicUrl: 'https://example.org/games',
    dataDir: resolve('rooms'),
    rateLimits: false,
    botDelayMs: 0,
    historyBytes: 2 * 1024 * 1024,
    trustedProxies: ['loopback', '10.0.0.0/8'],
    logLevel: 'debug',
    searchThreads: 3,
  });
});

it.each([
  ['PORT', '70000', 'PORT must be a whole number from 0 to 65535.'],
  ['PORT', '80.5', 'PORT must be a whole number from 0 to 65535.'],
  ['PARLOUR_PUBLIC_URL', 'example.org', 'PARLOUR_PUBLIC_URL must be an address such as https://games.example.org.'],
  ['PARLOUR_PUBLIC_URL', 'https://example.org/?a', 'no password, query or fragment'],
  ['PARLOUR_RATE_LIMITS', 'maybe', 'PARLOUR_RATE_LIMITS must be on or off.'],
  ['PARLOUR_TRUST_PROXY', 'true', 'PARLOUR_TRUST_PROXY must be a list of addresses'],
  ['PARLOUR_SEARCH_THREADS', '0', 'PARLOUR_SEARCH_THREADS must be a whole number from 1 to 64.'],
  ['LOG_LEVEL', 'loud', 'LOG_LEVEL must be one of trace, debug'],
  ['REDIS_URL', 'user:secret@host', /^REDIS_URL must be an address such as redis:\/\/localhost:6379\.$/],
])('refuses %s=%s, and says what it must be', (name, value, message) => {
  expect(() => readConfig({ [name]: value })).toThrow(message);
});
