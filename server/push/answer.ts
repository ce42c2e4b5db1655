/** Enough for a service's reason, and little enough for a line of the log. */
const REASON_LENGTH = 300;
const SHORTEST_WAIT_MS = 1000;

export interface ServiceAnswer {
  ok: boolean;
  status: number;
  /** The start of a refusal's body, on one line. */
  reason: string;
  /** From `Retry-After`. */
  waitMs: number | undefined;
}

/** The header holds seconds or a date. A date is counted from the service's own, since this machine's may be wrong. */
function waitOf(headers: Headers): number | undefined {
  const text = headers.get('retry-after') ?? '';
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  const ms = /^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - now;
  return Number.isNaN(ms) ? undefined : Math.max(ms, SHORTEST_WAIT_MS);
}

async function startOf({ body }: Response, length: number): Promise<string> {
  let text = '';
  try {
    for await (const piece of body?.pipeThrough(new TextDecoderStream()) ?? []) {
      if ((text += piece).length >= length) break;
    }
  } catch {
    // The status still counts when the body breaks off.
  }
  return text;
}

/** `secret` is left out of the reason, should the service quote it. */
export async function readAnswer(response: Response, secret: string): Promise<ServiceAnswer> {
  const { ok, status, headers } = response;
  const text = await startOf(response, REASON_LENGTH + secret.length);
  const reason = (secret ? text.replaceAll(secret, '…') : text).slice(0, REASON_LENGTH);
  return { ok, status, reason: reason.replace(/[\s\p{C}]+/gu, ' ').trim(), waitMs: waitOf(headers) };
}
