/** A fault that trying again will not mend. */
export class RedisSetupError extends Error {}

const SETUP_FAULTS: [signs: RegExp, cause: string][] = [
  [/sentinels.*(WRONGPASS|NOAUTH)/, 'its Sentinels want another password; put it in PARLOUR_REDIS_SENTINELS'],
  [/No such master/, 'its Sentinels know no master of that name, which is the host in REDIS_URL'],
  [/unknown command .sentinel/i, 'PARLOUR_REDIS_SENTINELS names a server that is no Sentinel'],
  [/cluster support disabled/, 'it is no cluster; turn PARLOUR_REDIS_CLUSTER off'],
  [/WRONGPASS/, 'it refused the user name or password in REDIS_URL'],
  [/NOAUTH/, 'it wants a password; put it in REDIS_URL, as redis://:password@host'],
  [/NOPERM|ACL failure/, 'the user in REDIS_URL lacks a permission that Parlour needs; see docs/redis.md'],
  [/DB index is out of range/, 'it has no database of the number in REDIS_URL'],
  [/CERT_ALTNAME_INVALID/, 'its TLS certificate is for another name; use that name in REDIS_URL'],
  [/certificate/i, 'its TLS certificate is not trusted; set NODE_EXTRA_CA_CERTS to a file with it or its authority'],
];

const PASSING_FAULTS: [signs: RegExp, cause: string][] = [
  [/All sentinels are unreachable/, 'none of its Sentinels answers'],
  [/ECONNREFUSED/, 'nothing is listening there'],
  [/ENOTFOUND|EAI_AGAIN/, 'that host name is unknown'],
  [/ECONNRESET|EPIPE|Connection is closed|enableOfflineQueue|maxRetriesPerRequest/, 'the connection was closed'],
  [/ETIMEDOUT|timeout/, 'it does not answer'],
  [/\bOOM /, 'its memory is full'],
  [/READONLY /, 'it is a read-only replica'],
  [/MISCONF /, 'it cannot write to its disk'],
  [/LOADING /, 'it is still loading its data'],
  [/CLUSTERDOWN /, 'its cluster is down'],
];

/** Says in an operator's words what went wrong. The client's own error is left out: it holds the command's text. */
export function redisError(server: string, error: unknown): Error {
  const { message = '', code = '' } = error as { message?: string; code?: string };
  const match = (faults: typeof SETUP_FAULTS) => faults.find(([signs]) => signs.test(`${code} ${message}`))?.[1];
  const setup = error instanceof RedisSetupError ? message : match(SETUP_FAULTS);
  const text = `Cannot use Redis at ${server}: ${setup ?? match(PASSING_FAULTS) ?? message}.`;
  return setup ? new RedisSetupError(text) : new Error(text);
}

export const isSetupFault = (error: unknown) => redisError('', error) instanceof RedisSetupError;

const SERVER_REFUSALS = /^(OOM|READONLY|MISCONF|CLUSTERDOWN|LOADING|MASTERDOWN|NOREPLICAS|BUSY) /;

/** Whether other commands to the same server would fail too. */
export function concernsWholeServer(error: unknown): boolean {
  const { name, message } = error as Error;
  return name !== 'ReplyError' || SERVER_REFUSALS.test(message);
}

/** For a command whose failure either puts its master out of use, which is reported, or leaves nothing to do. */
export function ignore(): void {}
