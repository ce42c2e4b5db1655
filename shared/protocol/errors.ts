export const httpStatus = {
  'not-found': 404,
  unauthorized: 401,
  invalid: 400,
  stale: 409,
  forbidden: 403,
  illegal: 409,
  'rate-limited': 429,
  unavailable: 503,
  internal: 500,
} as const;

export type ErrorCode = keyof typeof httpStatus;

/** Why something was refused. */
export interface Reason {
  /** A sentence for the player. */
  message: string;
  /** Names that sentence in shared/text/refusals, so that a client can word it in another language. */
  key?: string;
  /** A list holds alternatives. */
  values?: Record<string, string | number | string[]>;
}

export interface Problem extends Reason {
  code: ErrorCode;
}

/** An expected failure, thrown where it is found and turned into an answer at the edge. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  readonly key: Reason['key'];
  readonly values: Reason['values'];

  constructor(code: ErrorCode, reason: Reason | string) {
    const { message, key, values } = typeof reason === 'string' ? { message: reason } : reason;
    super(message);
    this.code = code;
    this.key = key;
    this.values = values;
  }

  get problem(): Problem {
    const { code, message, key, values } = this;
    return { code, message, ...(key && { key }), ...(values && { values }) };
  }
}

/** For clients and commands, which may use words of their own. The server refuses by key, with refuse.ts. */
export function complain(code: ErrorCode, reason: Reason | string): never {
  throw new Refusal(code, reason);
}

/** Whether the token that met this problem will never work again. */
export const endsMembership = ({ code }: Problem) => code === 'unauthorized' || code === 'not-found';

/** Whether the same request may succeed if it is made again later. */
export const isTransient = (error: unknown) =>
  error instanceof Refusal && (error.code === 'unavailable' || error.code === 'rate-limited');
