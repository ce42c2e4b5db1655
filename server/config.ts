import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import proxyAddr from '@fastify/proxy-addr';
import { z } from 'zod';
import { limits } from '../shared/limits.ts';
import { isService } from './push/services.ts';

const whole = (most: number, least = 0) => {
  const error = `a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(least, error).max(most, error));
};
const port = whole(65_535);
const onOrOff = z.stringbool({ error: 'on or off' });
const logLevels = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

const publicUrl = z
  .url({ protocol: /^https?$/, error: 'an address such as https://games.example.org' })
  .transform((text) => new URL(text))
  .refine((url) => url.href === url.origin + url.pathname, 'an address with no password, query or fragment')
  .transform((url) => url.href.replace(/\/+$/, ''));

function areAddresses(list: string[]): boolean {
  try {
    proxyAddr.compile(list);
    return true;
  } catch {
    return false;
  }
}

const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));

const pushServices = list.refine(
  (services) => services.every(isService),
  'a list of addresses with no path, such as https://push.example.org or https://*.example.org',
);

const proxies = list.refine(
  areAddresses,
  'a list of addresses or ranges, such as 127.0.0.1, 10.0.0.0/8, loopback or uniquelocal',
);

/** Each error completes the sentence "NAME must be …". */
export const environmentSchema = z.object({
  PORT: port.default(3000),
  HOST: z.string().optional(),
  PARLOUR_PUBLIC_URL: publicUrl.optional(),
  PARLOUR_PASSWORD: z
    .string()
    .max(limits.passwordLength, `at most ${limits.passwordLength} characters long`)
    .optional(),
  PARLOUR_DATA_DIR: z.string().optional(),
  REDIS_URL: z
    .string()
    .regex(/^(redis|valkey)s?:\/\//i, 'an address such as redis://localhost:6379')
    .optional(),
  PARLOUR_REDIS_CLUSTER: onOrOff.default(false),
  PARLOUR_REDIS_SENTINELS: z
    .string()
    .regex(/^(redis|valkey)s?:\/\//i, 'an address such as redis://first:26379,second:26379')
    .optional(),
  PARLOUR_REDIS_ALLOW_LOSS: onOrOff.default(false),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(logLevels, `one of ${logLevels.join(', ')}`))
    .default('info'),
  PARLOUR_RATE_LIMITS: onOrOff.default(true),
  /** Read by the command, since `parlour play` has no other setting. */
  PARLOUR_GAMES: z.string().optional(),
  PARLOUR_BOT_DELAY_MS: whole(60_000).optional(),
  PARLOUR_TRUST_PROXY: proxies.default([]),
  PARLOUR_PUSH_SERVICES: pushServices.default([]),
  PARLOUR_METRICS_PORT: port.optional(),
  PARLOUR_METRICS_HOST: z.string().default('127.0.0.1'),
  PARLOUR_SEARCH_THREADS: whole(64, 1).optional(),
  PARLOUR_HISTORY_MB: whole(100_000_000).default(limits.historyMegabytesPerServer),
});

export function userDataDir(env: NodeJS.ProcessEnv): string {
  if (process.platform === 'win32') return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'Parlour');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Parlour');
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'parlour');
}

/** Kubernetes and Docker's links set NAME_PORT to such an address for each service or container that is called NAME. */
const isServiceLink = (name: string, value = '') => name.endsWith('PORT') && /^(tcp|udp|sctp):\/\//.test(value);

export type Config = ReturnType<typeof readConfig>;

/** Throws an error that names every variable that is wrong. An empty variable counts as unset. */
export function readConfig(env: NodeJS.ProcessEnv) {
  const given = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]));
  const links = Object.keys(environmentSchema.shape).filter((name) => isServiceLink(name, given[name]));
  for (const name of links) given[name] = undefined;
  const { data, error } = environmentSchema.safeParse(given);
  // The values stay out of the message, since an address may hold a password.
  if (error) throw new Error(error.issues.map(({ path, message }) => `${path.join()} must be ${message}.`).join('\n'));
  return {
    port: data.PORT,
    /** Unset means every interface. */
    host: data.HOST,
    publicUrl: data.PARLOUR_PUBLIC_URL,
    password: data.PARLOUR_PASSWORD,
    dataDir: resolve(data.PARLOUR_DATA_DIR ?? userDataDir(env)),
    redisUrl: data.REDIS_URL,
    redisCluster: data.PARLOUR_REDIS_CLUSTER,
    redisSentinels: data.PARLOUR_REDIS_SENTINELS,
    redisAllowLoss: data.PARLOUR_REDIS_ALLOW_LOSS,
    logLevel: data.LOG_LEVEL,
    rateLimits: data.PARLOUR_RATE_LIMITS,
    botDelayMs: data.PARLOUR_BOT_DELAY_MS,
    trustedProxies: data.PARLOUR_TRUST_PROXY,
    pushServices: data.PARLOUR_PUSH_SERVICES,
    metricsPort: data.PARLOUR_METRICS_PORT,
    metricsHost: data.PARLOUR_METRICS_HOST,
    searchThreads: data.PARLOUR_SEARCH_THREADS,
    historyBytes: data.PARLOUR_HISTORY_MB * 1024 * 1024,
    warnings: links.map(
      (name) => `${name} is ignored: it is a service's address, such as Kubernetes sets, and not a port number.`,
    ),
  };
}
