import { isIP } from 'node:net';
import { RedisSetupError } from './errors.ts';

export interface Address {
  host: string;
  port: number;
}

interface RedisUrl {
  addresses: [Address, ...Address[]];
  db: number;
  username: string | undefined;
  password: string | undefined;
  tls: boolean;
}

/** How Redis is set up, as the operator has said it. */
export interface RedisLayout {
  cluster?: boolean;
  /** The Sentinels' URL. The host in Redis's own URL is then the name by which they know its master. */
  sentinels?: string | undefined;
}

export interface RedisTarget extends RedisUrl {
  cluster: boolean;
  sentinels: RedisUrl | undefined;
  /** For messages. */
  name: string;
}

export const nameOf = ({ host, port }: Partial<Address>) => `${host}:${port}`;

/** The name that a server's certificate must bear, unless that is its number. */
export const serverNameOf = ({ host }: Address) => (isIP(host) ? undefined : host);

export function parseRedisTarget(text: string, layout: RedisLayout = {}): RedisTarget {
  const { cluster = false } = layout;
  const url = parseUrl(text, 'REDIS_URL', 6379);
  const sentinels = layout.sentinels ? parseUrl(layout.sentinels, 'PARLOUR_REDIS_SENTINELS', 26379) : undefined;
  if (cluster && sentinels) {
    throw new RedisSetupError(
      'A Redis Cluster has no Sentinels. Set PARLOUR_REDIS_CLUSTER or PARLOUR_REDIS_SENTINELS.',
    );
  }
  if (cluster && url.db !== 0) throw new RedisSetupError('In a Redis Cluster, REDIS_URL must not name a database.');
  if (!cluster && url.addresses.length > 1) {
    throw new RedisSetupError(
      'REDIS_URL names several servers. For a cluster, set PARLOUR_REDIS_CLUSTER=on. ' +
        'Sentinels go in PARLOUR_REDIS_SENTINELS.',
    );
  }
  const name = sentinels ? url.addresses[0].host : url.addresses.map(nameOf).join(',');
  return { ...url, cluster, sentinels, name };
}

/** A URL that may list several hosts, with commas. Messages never quote it, because it may hold a password. */
function parseUrl(text: string, variable: string, defaultPort: number): RedisUrl {
  const [, start = '', hosts = '', path = ''] = /^(.*:\/\/(?:.*@)?)([^/]*)(.*)$/.exec(text.trim()) ?? [];
  const parse = (host: string) => {
    const url = URL.parse(start + host.trim() + path);
    if (url?.hostname && /^(redis|valkey)s?:$/.test(url.protocol) && /^\/?\d*$/.test(url.pathname)) return url;
    throw new RedisSetupError(
      `${variable} must look like redis://[user:password@]host[:port][/database], or rediss://… for TLS. ` +
        'In a password, write / as %2F, # as %23, ? as %3F and % as %25.',
    );
  };
  const addressOf = ({ hostname, port }: URL) => ({
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || defaultPort),
  });
  const [firstHost = '', ...otherHosts] = hosts.split(',');
  const url = parse(firstHost);
  return {
    addresses: [addressOf(url), ...otherHosts.map(parse).map(addressOf)],
    db: Number(url.pathname.slice(1)),
    username: unescapeCredential(url.username, variable),
    password: unescapeCredential(url.password, variable),
    tls: /^(redis|valkey)s:$/.test(url.protocol),
  };
}

function unescapeCredential(text: string, variable: string): string | undefined {
  try {
    return decodeURIComponent(text) || undefined;
  } catch {
    throw new RedisSetupError(`In the password of ${variable}, write % as %25.`);
  }
}
