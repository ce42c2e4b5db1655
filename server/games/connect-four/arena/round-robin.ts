import { drawsFor } from '../../../engine/draws.ts';
import type { Agent } from './agent.ts';
import { playGame, type Played } from './game.ts';
import { balancedOpenings } from './openings.ts';
import { startPlayer } from './player.ts';
import type { Threads } from './threads.ts';

export interface Rules {
  /** For each pair. */
  games: number;
  seed: number;
  moveMs: number;
  /** What an agent in a file may spend in a game beyond `moveMs`. */
  bankMs: number;
  openings?: boolean;
}

export interface Pairing {
  /** From 1, in the order of the schedule. */
  number: number;
  /** Red first. */
  agents: [Agent, Agent];
  opening: string;
}

/** `scores` are the solver's, for each position from the opening on. */
export type Result = Pairing & Played & { scores: number[] };

export function schedule(agents: Agent[], { games, seed, openings }: Rules): Pairing[] {
  const starts = openings ? balancedOpenings(Math.ceil(games / 2), seed) : [];
  const pairs = agents.flatMap((one, at) => agents.slice(at + 1).map((other) => [one, other] as const));
  return pairs.flatMap(([one, other], pair) =>
    Array.from({ length: games }, (_, game): Pairing => ({
      number: pair * games + game + 1,
      agents: game % 2 === 0 ? [one, other] : [other, one],
      opening: starts[Math.floor(game / 2)] ?? '',
    })),
  );
}

interface Run {
  threads: Threads;
  /** Whether to have the solver score every move. */
  judges: boolean;
  onResult(result: Result): void;
}

/** As many games at once as there are threads. A game is judged in its own slot, so that no agent loses time to it. */
export async function playAll(pairings: Pairing[], { seed, moveMs, bankMs }: Rules, run: Run): Promise<Result[]> {
  const { threads } = run;
  const results: Result[] = [];
  const unplayed = pairings.values();

  async function playRemaining() {
    for (const pairing of unplayed) {
      const { number, agents, opening } = pairing;
      const draw = drawsFor(seed, `game ${number}`);
      const start = (agent: Agent) => startPlayer(agent, Math.floor(draw() * 2 ** 31), moveMs, threads, bankMs);
      const played = await playGame([start(agents[0]), start(agents[1])], opening, moveMs);
      const scores = run.judges ? await threads.scoreGame({ moves: played.moves, from: opening.length }) : [];
      run.onResult((results[number - 1] = { ...pairing, ...played, scores }));
    }
  }

  await Promise.all(Array.from({ length: threads.count }, playRemaining));
  return results;
}
