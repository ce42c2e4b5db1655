import type { Move } from '../../../shared/games/index.ts';
import type { Dice } from '../definition.ts';
import { shuffled } from '../shuffled.ts';
import { tagOf } from '../tag.ts';
import type { Budget } from './budget.ts';
import { History, type Tally } from './history.ts';
import { bestEdge, mostPromising, prove, type Edge, type Node } from './node.ts';
import { Playouts } from './playouts.ts';
import type { Decision, Simulator, Situation } from './simulator.ts';

/** With this many the tree stops growing, at about 30 MB. */
const MOST_EDGES = 200_000;
/** Each move brings a result this much nearer to an even one, so a win is not put off for ever. */
const DISCOUNT = 0.999;
/** The share of the budget after which a move is chosen only once every reply to it has been tried. */
const CHECK_REPLIES_FROM = 0.6;

/** Gives a fresh copy each time, so a game that changes its state in place cannot spoil the next try. */
function copier(decision: Decision): () => Decision {
  const json = JSON.stringify(decision.state);
  return () => ({ ...decision, state: JSON.parse(json) as unknown });
}

/** Monte Carlo tree search. Every seat plays for its own payoff, so turns need not alternate. */
export class Tree {
  private readonly root: Node = { visits: 0 };
  private readonly history = new History();
  private size = 0;
  private readonly start: () => Decision;
  private readonly simulator: Simulator;
  private readonly playouts: Playouts;
  private readonly dice: Dice;
  private readonly budget: Budget;

  constructor(start: Decision, simulator: Simulator, dice: Dice, budget: Budget) {
    this.start = copier(start);
    this.simulator = simulator;
    this.playouts = new Playouts(simulator, this.history, dice, budget);
    this.dice = dice;
    this.budget = budget;
  }

  /** Gives the place of the best move among those on offer. */
  search(): number {
    const { root, budget } = this;
    this.tryEveryMove(root, this.start());
    const checked = new Set<Edge>();
    let choice: Edge | undefined;
    while (!root.proof && budget.spent < 1) {
      const best = budget.spent < CHECK_REPLIES_FROM ? undefined : bestEdge(root);
      if (best && !checked.has(best)) {
        checked.add(best);
        this.tryEveryReply(best);
      } else {
        choice = best;
        this.iterate();
      }
    }
    return (choice && !root.proof && !choice.child?.proof ? choice : bestEdge(root)).index;
  }

  /** Finds the moves that end the game at once, which playouts can miss among many. */
  private tryEveryMove(node: Node, decision: Decision): void {
    const copy = copier(decision);
    for (const edge of this.edgesOf(node, decision)) {
      if (this.budget.spent >= 1) break;
      this.follow(edge, copy());
    }
    prove(node);
  }

  private tryEveryReply(edge: Edge): void {
    const [node, here] = this.follow(edge, this.start());
    if ('moves' in here) this.tryEveryMove(node, here);
    prove(this.root);
  }

  private iterate(): void {
    const nodes: Node[] = [];
    const edges: Edge[] = [];
    let node = this.root;
    let here: Situation = this.start();
    while ('moves' in here && !node.proof && (node.edges || (node.visits > 0 && this.size < MOST_EDGES))) {
      const edge = mostPromising(this.edgesOf(node, here), node.visits);
      nodes.push(node);
      edges.push(edge);
      [node, here] = this.follow(edge, here);
    }

    const played: Tally[] = edges.map(({ history }) => history);
    const payoffs = node.proof?.payoffs ?? ('moves' in here ? this.playouts.run(here, played) : here.payoffs);
    const weight = DISCOUNT ** played.length;
    const payoffFor = ({ seat }: Tally) => 0.5 + ((payoffs[seat] ?? 0) - 0.5) * weight;
    for (const tally of played) {
      tally.count++;
      tally.total += payoffFor(tally);
    }
    for (const edge of edges) {
      edge.visits++;
      edge.total += payoffFor(edge.history);
    }
    for (const each of [...nodes, node]) each.visits++;
    if (node.proof) nodes.reverse().forEach(prove);
  }

  /** Shuffled, so that equal moves are equally likely. */
  private edgesOf(node: Node, { seat, moves }: Decision): Edge[] {
    if (node.edges) return node.edges;
    this.size += moves.length;
    const edges = moves.map((move, index) => ({ index, visits: 0, total: 0, history: this.history.of(seat, move) }));
    return (node.edges = shuffled(edges, this.dice));
  }

  private follow(edge: Edge, from: Decision): [Node, Situation] {
    const here = this.simulator.play(from, from.moves[edge.index] as Move);
    const node = this.simulator.usedDice ? this.afterRoll(edge, here) : (edge.child ??= { visits: 0 });
    if ('payoffs' in here) node.proof = { payoffs: here.payoffs, distance: 0 };
    return [node, here];
  }

  private afterRoll(edge: Edge, here: Situation): Node {
    const nodes = (edge.byChance ??= new Map<string, Node>());
    const tag = tagOf(JSON.stringify('moves' in here ? here.state : here));
    const node = nodes.get(tag) ?? { visits: 0 };
    nodes.set(tag, node);
    return node;
  }
}
