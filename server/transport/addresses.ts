import type { IncomingMessage } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import proxyAddr from '@fastify/proxy-addr';

const isLoopback = (host: string) =>
  /^(localhost|.*\.localhost|(::ffff:)?127\.[\d.]+|\[?::1\]?|0\.0\.0\.0)$/.test(host);
const isWildcard = (host: string) => host === '::' || host === '0.0.0.0';

/** One household has a whole IPv6 /64, so that counts as one address. */
function household(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)|%.*/gi, '');
  if (!isIPv6(plain)) return plain.slice(0, 64);
  const [start = [], end = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...start, ...Array<string>(8 - start.length - end.length).fill('0'), ...end];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/** Names who sent a request, for limits. Forwarded headers count only from the proxies given. */
export function senderReader(trustedProxies: string[]): (request: IncomingMessage) => string {
  const isTrusted = proxyAddr.compile(trustedProxies);
  return (request) => household(request.socket.remoteAddress ? proxyAddr(request, isTrusted) : '');
}

/** This machine's IPv4 addresses, the likeliest to be its home network first. */
export function homeNetworkHosts(interfaces = networkInterfaces()): string[] {
  const rank = (name: string, address: string) =>
    (/^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|wg)/i.test(name) ? 10 : 0) +
    [/^192\.168\./, /^10\./, /^/].findIndex((range) => range.test(address));
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
        .map(({ address }) => ({ address, rank: rank(name, address) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

/** Where a server that listens there is found from its own machine, and from others on the network. */
export function urlsOf({ address, port }: AddressInfo): { local: string; network: string | undefined } {
  const urlOf = (host: string) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  if (!isWildcard(address)) return { local: urlOf(address), network: isLoopback(address) ? undefined : urlOf(address) };
  const [host] = homeNetworkHosts();
  return { local: urlOf('localhost'), network: host && urlOf(host) };
}

/** Whether a page runs on the server's own machine, under a name that means nothing on a friend's phone. */
export function isLocalPage(peer: string, { origin, referer, host }: IncomingMessage['headers']): boolean {
  return isLoopback(peer) && isLoopback(URL.parse(origin ?? referer ?? `http://${host}`)?.hostname ?? '');
}
