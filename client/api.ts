import { Refusal, type Problem } from '../shared/errors.ts';
import type { GameId } from '../shared/games/catalog.ts';
import type { Analysis, Question } from '../shared/games/index.ts';
import type { JoinRequest, Membership, Preview, SaveSummary } from '../shared/http.ts';
import { makeSecret } from './secret.ts';

const ATTEMPTS = 3;
const RETRY_MS = 400;
const TIMEOUT_MS = 8000;

async function attempt(url: string, init: RequestInit): Promise<string> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(url, { ...init, signal: init.signal ?? AbortSignal.timeout(TIMEOUT_MS) });
    text = await response.text();
  } catch {
    init.signal?.throwIfAborted();
    throw new Refusal('unavailable', 'The server cannot be reached. Check the connection and try again.');
  }
  if (response.ok) return text;
  // A proxy in front of a stopped server answers with a page of its own.
  if (!text.startsWith('{"error":{')) throw new Refusal('unavailable', `The server answered ${response.status}.`);
  const { error } = JSON.parse(text) as { error: Problem };
  throw new Refusal(error.code, error.message);
}

/** Every request here is safe to repeat: those that make something carry a key. */
async function request(url: string, init: RequestInit = {}): Promise<string> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt(url, init);
    } catch (error) {
      if (tries === ATTEMPTS || !(error instanceof Refusal) || error.code !== 'unavailable') throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS * tries));
    }
  }
}

/**
 * The HTTP routes of the server at `server`, an address with no slash at the end. Each rejects with a `Refusal`.
 * Pass the same `key` again when a person retries, so that a lost answer leaves no ghost member.
 */
export function createApi(server: string) {
  const roomUrl = (code: string) => `${server}/api/rooms/${encodeURIComponent(code)}`;

  async function post<Reply>(url: string, body: unknown, signal?: AbortSignal): Promise<Reply> {
    const headers = { 'content-type': 'application/json' };
    return JSON.parse(await request(url, { method: 'POST', headers, body: JSON.stringify(body), signal })) as Reply;
  }

  return {
    createRoom: (name: string, game: GameId, key = makeSecret()) =>
      post<Membership>(`${server}/api/rooms`, { name, game, key }),
    joinRoom: (code: string, who: Omit<JoinRequest, 'key'>, key = makeSecret()) =>
      post<Membership>(`${roomUrl(code)}/members`, { ...who, key }),
    redeemPass: (code: string, pass: string, key = makeSecret()) =>
      post<Membership>(`${roomUrl(code)}/devices`, { pass, key }),
    preview: async (code: string) => JSON.parse(await request(roomUrl(code))) as Preview,
    save: ({ code, token }: Membership) =>
      request(`${roomUrl(code)}/save`, { headers: { authorization: `Bearer ${token}` } }),
    summariseSave: (text: string) => post<SaveSummary>(`${server}/api/save-summaries`, { text }),
    /** Aborting `signal` cancels the search on the server. */
    analyse: <G extends GameId>(game: G, question: Question<G>, signal: AbortSignal) =>
      post<Analysis<G>>(`${server}/api/games/${game}/analysis`, question, signal),
  };
}

export type Api = ReturnType<typeof createApi>;
