import { meanOf, type Tally } from './history.ts';
import type { Payoffs } from './payoffs.ts';

/** A result that is certain with best play, and how many moves away it is. */
interface Proof {
  payoffs: Payoffs;
  distance: number;
}

/** A state in the tree. The state itself is played out anew on each visit, since it may be large. */
export interface Node {
  visits: number;
  /** In the order of the moves on offer. A node gets them at its second visit. */
  edges?: Edge[];
  proof?: Proof;
}

/** A move from a node. */
export interface Edge {
  /** Its place among the moves on offer. */
  index: number;
  visits: number;
  /** Of the mover's payoffs. */
  total: number;
  history: Tally;
  /** Where it leads if it uses no dice. */
  child?: Node;
  /** Otherwise, by a digest of the state that came of them. So later choices can depend on the roll. */
  byChance?: Map<string, Node>;
}

/** A move's history counts as this many visits of its own. */
const HISTORY_VISITS = 8;
const EXPLORATION = 0.4;

const provenPayoff = ({ child, history }: Edge) => child?.proof?.payoffs[history.seat];

const worthOf = (edge: Edge) =>
  provenPayoff(edge) ?? (edge.total + HISTORY_VISITS * meanOf(edge.history)) / (edge.visits + HISTORY_VISITS);

function highest(edges: Edge[], score: (edge: Edge) => number): Edge {
  let [best, most] = [edges[0] as Edge, -Infinity];
  for (const edge of edges) {
    const value = score(edge);
    if (value > most) [best, most] = [edge, value];
  }
  return best;
}

/** The move to try next: the one that could be best, given how little it has been tried. */
export function mostPromising(edges: Edge[], visits: number): Edge {
  const doubt = EXPLORATION * Math.sqrt(Math.log(visits + 1));
  return highest(edges, (edge) => provenPayoff(edge) ?? worthOf(edge) + doubt / Math.sqrt(edge.visits + 1));
}

/** The quickest of the best wins, or the slowest loss. */
const bestProven = (edges: Edge[]) =>
  highest(edges, (edge) => {
    const payoff = provenPayoff(edge) ?? -1;
    return payoff + ((payoff > 0.5 ? -1 : 1) * (edge.child?.proof?.distance ?? 0)) / 1e6;
  });

/** A node is proven by one move that is sure to win, or once all its moves are proven. */
export function prove(node: Node): void {
  const { edges = [] } = node;
  if (!edges.some((edge) => provenPayoff(edge) === 1) && !edges.every((edge) => edge.child?.proof)) return;
  const proof = bestProven(edges).child?.proof;
  node.proof = proof && { payoffs: proof.payoffs, distance: proof.distance + 1 };
}

/** The move to play: the one that has held up to most visits, unless a proof says otherwise. */
export function bestEdge({ edges = [], proof }: Node): Edge {
  if (proof) return bestProven(edges);
  const sure = bestProven(edges);
  const open = edges.filter((edge) => !edge.child?.proof);
  const likely = highest(open, (edge) => edge.visits + worthOf(edge));
  return (provenPayoff(sure) ?? 0) > worthOf(likely) ? sure : likely;
}
