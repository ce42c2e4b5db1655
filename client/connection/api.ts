import { clientReason } from '../../shared/text/client-reason.ts';
import { Refusal, complain, type Problem } from '../../shared/protocol/errors.ts';
import type { GameId } from '../../shared/games/catalogue.ts';
import type { Analysis, Question } from '../../shared/games/index.ts';
import type { HistoryPage, HistoryQuery, OpenedEntry } from '../../shared/protocol/history.ts';
import type { JoinRequest, Membership, Preview, SaveSummary } from '../../shared/protocol/routes.ts';
import type { Subscription } from '../../shared/protocol/push.ts';
import type { Season, SeasonQuery } from '../../shared/protocol/season.ts';
import type { RestoredMembership, Summaries, SummaryQuestion } from '../../shared/protocol/summary.ts';
import { TOKEN_HEADER } from '../../shared/protocol/token-header.ts';
import { utcOffsetAt } from './evenings.ts';
import { retry, type RetryOptions } from './retry.ts';
import { makeSecret } from './secret.ts';

type Redirect = 'follow' | 'manual';

interface RequestOptions extends RetryOptions {
  headers?: Record<string, string>;
  /** Makes it a POST. */
  json?: unknown;
  timeoutMs?: number;
  redirect?: Redirect;
}

const TIMEOUT_MS = 8000;
const ANALYSIS_TIMEOUT_MS = 30_000;
/** The ways in which a proxy asks for a sign-in: a 401, a 403 or a redirect, and a page of its own. */
const SIGN_IN_REASONS: unknown[] = ['proxy-password', 'proxy-sign-in', 'not-parlour'];

function refusalOf({ status, type, headers }: Response, text: string): Refusal {
  if (headers.get('content-type')?.includes('json')) {
    const { error } = JSON.parse(text) as { error?: Problem };
    if (error?.code) return new Refusal(error.code, error);
  }
  // The answer is a proxy's. Its 401 is not `unauthorized`, which would end a membership.
  if (status === 401) return new Refusal('forbidden', clientReason('proxy-password'));
  if (status === 403 || type === 'opaqueredirect') return new Refusal('forbidden', clientReason('proxy-sign-in'));
  return new Refusal('unavailable', clientReason('bad-status', { status }));
}

const entryPath = (id: string) => `history/${encodeURIComponent(id)}`;

function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `${path}?${new URLSearchParams(given).toString()}`;
}

function parseReply(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return complain('unavailable', clientReason('not-parlour'));
  }
}

/** `read` takes the body of a good answer. It is given the way to lift the time limit. */
async function attemptWith<Body>(
  read: (response: Response, lift: () => void) => Promise<Body>,
  url: string,
  { headers, json, signal, redirect, timeoutMs = TIMEOUT_MS }: RequestOptions,
): Promise<Body> {
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener('abort', abort);
  try {
    const response = await fetch(url, {
      method: json ? 'POST' : 'GET',
      headers: json ? { ...headers, 'content-type': 'application/json' } : headers,
      body: JSON.stringify(json),
      redirect,
      signal: stop.signal,
    });
    if (!response.ok) throw refusalOf(response, await response.text());
    return await read(response, () => clearTimeout(timer));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (stop.signal.aborted) complain('unavailable', clientReason('timed-out'));
    return complain('unavailable', clientReason('unreachable'));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

const attempt = (url: string, options: RequestOptions) => attemptWith((response) => response.text(), url, options);

/** A file may take any time to arrive, once it has begun to. */
const download = (url: string, options: RequestOptions) =>
  attemptWith((response, lift) => (lift(), response.blob()), url, options);

/**
 * The HTTP routes of the server at `server`, an address with no slash at the end. Each rejects with a `Refusal`.
 * Pass the same `key` again when a person retries, so that a lost answer leaves no ghost member.
 * `proxyHeaders` go with every request. A page sets `redirect` to `manual`, since its own server never redirects it.
 */
export function createApi(server: string, proxyHeaders?: Record<string, string>, redirect?: Redirect) {
  const roomUrl = (code: string) => `${server}/api/rooms/${encodeURIComponent(code)}`;

  /** Every request here is safe to repeat: those that make something carry a key. */
  const request = (url: string, options: RequestOptions = {}) =>
    retry(() => attempt(url, { ...options, redirect, headers: { ...proxyHeaders, ...options.headers } }), options);

  const asMember = ({ code, token }: Membership, path: string, json?: unknown) =>
    request(`${roomUrl(code)}/${path}`, { json, headers: { [TOKEN_HEADER]: token } });

  const post = async <Reply>(url: string, json: unknown, options?: RequestOptions) =>
    parseReply(await request(url, { ...options, json })) as Reply;

  return {
    createRoom: (name: string, game: GameId, key = makeSecret(), password?: string) =>
      post<Membership>(`${server}/api/rooms`, { name, game, key, password }),
    joinRoom: (code: string, who: Omit<JoinRequest, 'key'>, key = makeSecret()) =>
      post<Membership>(`${roomUrl(code)}/members`, { ...who, key }),
    redeemPass: (code: string, pass: string, key = makeSecret()) =>
      post<Membership>(`${roomUrl(code)}/devices`, { pass, key }),
    offerPass: (who: Membership, pass: string) => asMember(who, 'passes', { pass }).then(parseReply),
    summarise: (rooms: SummaryQuestion[]) => post<Summaries>(`${server}/api/room-summaries`, { rooms }),
    /** For a browser: has these kept in cookies, and is told of the others that its cookies hold. */
    keepInCookies: (seats: Membership[], renew?: string) =>
      post<{ restored: RestoredMembership[]; pending: number }>(`${server}/api/browser/seats`, { seats, renew }),
    /** For a browser: trades the server's password for a cookie that lets it make rooms. */
    getPermit: (password: string) => post<object>(`${server}/api/permit`, { password }),
    needsSignIn: () =>
      attempt(`${server}/api/games`, { headers: proxyHeaders, redirect })
        .then(parseReply)
        .then(
          () => false,
          ({ problem }: Refusal) => SIGN_IN_REASONS.includes(problem.key),
        ),
    preview: async (code: string) => parseReply(await request(roomUrl(code))) as Preview,
    /** The match at the member's table, or else the tournament's `game` with that index. */
    save: (who: Membership, game?: number) => asMember(who, game === undefined ? 'save' : `games/${game}/save`),
    /** As CSV. Reading drops its byte-order mark, without which Excel garbles names. */
    results: async (who: Membership) => `\uFEFF${await asMember(who, 'results')}`,
    history: async (who: Membership, query: HistoryQuery = {}) =>
      parseReply(await asMember(who, withQuery('history', query))) as HistoryPage,
    season: async (who: Membership, query: SeasonQuery = {}) =>
      parseReply(await asMember(who, withQuery('season', { utcOffset: utcOffsetAt(Date.now()), ...query }))) as Season,
    entry: async (who: Membership, id: string) => parseReply(await asMember(who, entryPath(id))) as OpenedEntry,
    entrySave: (who: Membership, id: string) => asMember(who, `${entryPath(id)}/save`),
    entryResults: async (who: Membership, id: string) => `\uFEFF${await asMember(who, `${entryPath(id)}/results`)}`,
    historyZip: ({ code, token }: Membership) =>
      download(`${roomUrl(code)}/history.zip`, { redirect, headers: { ...proxyHeaders, [TOKEN_HEADER]: token } }),
    phrases: async (who: Membership, game: GameId) =>
      (parseReply(await asMember(who, `phrases/${game}`)) as { phrases: string[] }).phrases,
    attachment: async (who: Membership, id: string) =>
      (parseReply(await asMember(who, `attachments/${encodeURIComponent(id)}`)) as { value: unknown }).value,
    pushKey: async () => (parseReply(await request(`${server}/api/push-key`)) as { key: string }).key,
    setPush: (who: Membership, subscription: Subscription | null) =>
      asMember(who, 'push', { subscription }).then(parseReply),
    /** `bytes` is Base64. */
    decodeSave: (bytes: string) => post<{ text: string }>(`${server}/api/save-texts`, { bytes }),
    summariseSave: (text: string) => post<SaveSummary>(`${server}/api/save-summaries`, { text }),
    /** Aborting `signal` cancels the search on the server. */
    analyse: <G extends GameId>(
      game: G,
      question: Question<G>,
      signal?: AbortSignal,
      { waitsWhenLimited = false } = {},
    ) =>
      post<Analysis<G>>(`${server}/api/games/${game}/analysis`, question, {
        signal,
        waitsWhenLimited,
        timeoutMs: ANALYSIS_TIMEOUT_MS,
      }),
  };
}

export type Api = ReturnType<typeof createApi>;
