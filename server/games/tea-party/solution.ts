import { discardable, isComplete, land, SLOTS, without, type Hand } from './hand.ts';

/** A hand, and where each slot of the wheel can take it: to one hand, or to a choice of them. */
interface Node {
  hand: Hand;
  slots: Node[][];
  /** Expected spins to finish. */
  spins: number;
}

type Discarding = (spinsAfterEach: number[]) => number;

const PRECISION = 1e-12;
const best: Discarding = (spins) => Math.min(...spins);

/** Every hand that play can reach, by its items joined, valued by iteration under a way of discarding. */
export function solve(discarding: Discarding): Map<string, Node> {
  const nodes = new Map<string, Node>();
  function reach(hand: Hand): Node {
    const known = nodes.get(hand.join());
    if (known) return known;
    const node: Node = { hand, slots: [], spins: 0 };
    nodes.set(hand.join(), node);
    for (let slot = 0; slot < SLOTS && !isComplete(hand); slot++) {
      const landed = land(hand, slot);
      const hands =
        landed.result === 'must-discard' ? discardable(hand).map((item) => without(hand, item)) : [landed.hand];
      node.slots.push(hands.map(reach));
    }
    return node;
  }
  reach([]);

  for (let change = Infinity; change > PRECISION;) {
    change = 0;
    for (const node of nodes.values()) {
      const spins =
        node.slots.reduce((sum, choices) => sum + 1 + discarding(choices.map((next) => next.spins)), 0) / SLOTS;
      change = Math.max(change, Math.abs(spins - node.spins));
      node.spins = spins;
    }
  }
  return nodes;
}

let solution: Map<string, Node> | undefined;

function nodeOf(hand: Hand): Node {
  const node = (solution ??= solve(best)).get(hand.join());
  if (!node) throw new Error(`No game reaches the hand ${hand.join()}`);
  return node;
}

/** The first of the options with the fewest spins; equal ones differ by rounding alone. */
function fewest<Option>(options: Option[], spinsOf: (option: Option) => number): Option {
  return options.reduce((a, b) => (spinsOf(b) < spinsOf(a) - 1e-9 ? b : a));
}

export const expectedSpins = (hand: Hand) => nodeOf(hand).spins;
export const bestDiscard = (hand: Hand) => fewest(discardable(hand), (item) => expectedSpins(without(hand, item)));

const curves = new Map<Node, number[]>();

/** The chance to be unfinished after 0, 1, 2… spins with the best discards, for as long as there is one to speak of. */
export function unfinishedChances(hand: Hand): number[] {
  const start = nodeOf(hand);
  const known = curves.get(start);
  if (known) return known;
  const curve = [isComplete(hand) ? 0 : 1];
  for (let spread = new Map([[start, 1]]); (curve.at(-1) ?? 0) > PRECISION;) {
    const next = new Map<Node, number>();
    let unfinished = 0;
    for (const [node, chance] of spread) {
      for (const choices of node.slots) {
        const chosen = fewest(choices, ({ spins }) => spins);
        if (isComplete(chosen.hand)) continue;
        next.set(chosen, (next.get(chosen) ?? 0) + chance / SLOTS);
        unfinished += chance / SLOTS;
      }
    }
    curve.push(unfinished);
    spread = next;
  }
  curves.set(start, curve);
  return curve;
}
