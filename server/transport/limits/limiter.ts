import { setTimeout as sleep } from 'node:timers/promises';
import { endsMembership, Refusal, type Problem } from '../../../shared/protocol/errors.ts';
import { limits, rates } from '../../../shared/limits.ts';
import { because, type Cause } from '../../../shared/text/refuse.ts';
import { Buckets } from './buckets.ts';
import { RequestQueue } from './request-queue.ts';

export type RateName = keyof typeof rates;

const reasons: Partial<Record<RateName, Cause>> = {
  chatPerMember: ['chat-too-fast'],
  roomsPerAddress: ['too-many-rooms'],
  wrongPasswordsPerAddress: ['too-many-passwords'],
  wrongGuessesPerAddress: ['too-many-codes'],
};

/** Too short for a person to notice, yet it slows a program that asks again as soon as it is answered. */
const REFUSAL_DELAY_MS = 100;
const MOST_REFUSALS_WAITING = 100;

export const rateProblem = (name: RateName): Problem => ({
  code: 'rate-limited',
  ...because(...(reasons[name] ?? ['too-fast'])),
});

export class RateRefusal extends Refusal {
  /** Until the same request would be let in. */
  readonly waitMs: number;

  constructor(name: RateName, waitMs: number) {
    super('rate-limited', rateProblem(name));
    this.waitMs = waitMs;
  }
}

/** Only a member gets as far as asking for an entry. */
const isWrongGuess = (error: unknown) =>
  error instanceof Refusal && endsMembership(error) && error.key !== 'no-such-entry';

/** This node's rate limits, the same for HTTP and sockets. */
export class Limiter {
  readonly on: boolean;
  private readonly requests = new RequestQueue();
  private readonly buckets = new Map<string, Buckets>();

  constructor(on: boolean) {
    this.on = on;
    if (on) for (const [name, rate] of Object.entries(rates)) this.buckets.set(name, new Buckets(rate));
  }

  allows(name: RateName, key: string, cost = 1): boolean {
    return this.buckets.get(name)?.take(key, cost) ?? true;
  }

  /** For a cost that is known only afterwards. The key then waits until it is paid off. */
  charge(name: RateName, key: string, cost: number): void {
    this.buckets.get(name)?.take(key, cost, true);
  }

  async require(name: RateName, key: string, cost = 1): Promise<void> {
    if (!this.allows(name, key, cost)) await this.refuse(name, key, cost);
  }

  /** Needs a token to be there, and takes it only for a wrong answer. */
  async chargeIfWrong(name: RateName, key: string, isRight: boolean): Promise<void> {
    if (this.buckets.get(name)?.has(key) === false) await this.refuse(name, key);
    if (!isRight) this.charge(name, key, 1);
  }

  /** For a request or handshake as it arrives: waits its turn, and then has to be within the rate. */
  async admit(name: RateName, address: string, cost = 1): Promise<void> {
    if (!this.on) return;
    const waiting = this.requests.waitingFrom(address);
    // The burst that analyses are allowed would keep the address's joins and handshakes waiting past their timeouts.
    const hasPlace = name !== 'analysesPerAddress' || waiting < limits.analysesAtOncePerAddress;
    const isAllowed = hasPlace && this.allows(name, address, cost);
    // Refusals take turns too, so that they are not all sent at one moment, but only so many.
    if (isAllowed || waiting < MOST_REFUSALS_WAITING) await this.requests.pass(address);
    if (!isAllowed) await this.refuse(name, address, cost);
  }

  /**
   * Runs a request that names a room, and counts it if the code or token is wrong. Once an address has guessed too
   * often it learns nothing more, but a true token still gets in, so a guesser cannot shut out the players beside them.
   */
  async guess<Value>(address: string, hasToken: boolean, request: () => Promise<Value>): Promise<Value> {
    const name = 'wrongGuessesPerAddress';
    const isShutOut = () => !hasToken && this.buckets.get(name)?.has(address) === false;
    if (isShutOut()) await this.refuse(name, address);
    const [result] = await Promise.allSettled([request()]);
    // Asked again, since guesses that were sent together are counted only as their answers come.
    if (isShutOut()) await this.refuse(name, address);
    if (result.status === 'fulfilled') return result.value;
    if (isWrongGuess(result.reason)) await this.require(name, address);
    throw result.reason;
  }

  private async refuse(name: RateName, key: string, cost = 1): Promise<never> {
    await sleep(REFUSAL_DELAY_MS);
    throw new RateRefusal(name, this.buckets.get(name)?.waitMs(key, cost) ?? 0);
  }
}
