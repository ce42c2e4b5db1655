import { createHash } from 'node:crypto';
import type { Dice } from '../../server/engine/definition.ts';
import type { Intent } from '../../shared/protocol/intents.ts';
import type { Format } from '../../shared/protocol/tournament-formats.ts';
import { ManualClock } from '../support/clock.ts';

const ROLL_BYTES = 6;

/** Unlike the server's `seededDice`, it takes a thousand rolls from each hash. */
function quickDice(seed: number): Dice {
  let [bytes, hashes] = [Buffer.alloc(0), 0];
  let offset = 0;
  return (sides) => {
    if (offset === bytes.length) {
      bytes = createHash('shake256', { outputLength: 1000 * ROLL_BYTES })
        .update(`${seed} ${hashes++}`)
        .digest();
      offset = 0;
    }
    offset += ROLL_BYTES;
    return bytes.readUIntBE(offset - ROLL_BYTES, ROLL_BYTES) % sides;
  };
}

/** One seed's time and luck. */
export class World {
  readonly clock = new ManualClock();
  /** While this holds, things go wrong. */
  stormy = true;
  /** What must never happen, and did. */
  readonly violations: string[] = [];
  readonly faults = new Map<string, number>();
  /** How the attempts to open history have ended. */
  readonly browsed = new Set<string>();
  /** Who has asked for a room's own phrases: its `host` by right, or any `other` member. */
  readonly askedForPhrases = new Set<string>();
  /** How many private messages have reached someone. */
  privateChats = 0;
  /** The intents that have yet to be accepted. Visitors try these more often. */
  wantedIntents = new Set<Intent['type']>();
  /** The format that every tournament has, until one has been played out. */
  wantedFormat: Format | undefined;
  readonly dice: Dice;

  constructor(seed: number) {
    this.dice = quickDice(seed);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.dice(items.length)];
  }

  /** Whether this fault strikes now, as it does once in `odds` times during the storm. */
  strikes(fault: string, odds: number): boolean {
    if (!this.stormy || this.dice(odds) > 0) return false;
    this.faults.set(fault, (this.faults.get(fault) ?? 0) + 1);
    return true;
  }

  wait(mostMs: number): Promise<void> {
    return new Promise((resolve) => this.clock.after(1 + this.dice(mostMs), resolve));
  }

  secret(): string {
    return Array.from({ length: 4 }, () =>
      this.dice(2 ** 32)
        .toString(16)
        .padStart(8, '0'),
    ).join('');
  }

  require(holds: boolean, violation: () => string): void {
    if (!holds) this.violations.push(violation());
  }
}
