import type { Agent } from './agent.ts';
import type { Result } from './round-robin.ts';

export interface Move {
  /** The moves before it. */
  position: string;
  column: number;
  ms: number;
  /** The mover's score with the best column, and with this one. */
  best: number;
  kept: number;
}

export interface Standing {
  agent: Agent;
  games: Result[];
  points: number;
}

export function pointsOf(agent: Agent, games: Result[]): number {
  return games.reduce((sum, { agents, winner }) => sum + (winner === null ? 0.5 : Number(agents[winner] === agent)), 0);
}

/** Best first. */
export function standingsOf(agents: Agent[], results: Result[]): Standing[] {
  return agents
    .map((agent) => {
      const games = results.filter((result) => result.agents.includes(agent));
      return { agent, games, points: pointsOf(agent, games) };
    })
    .sort((a, b) => b.points - a.points);
}

/** Those that the agent chose, so none of an opening. */
export function movesOf({ agent, games }: Standing): Move[] {
  return games.flatMap(({ agents, opening, moves, times, scores }) =>
    times.flatMap((ms, at) => {
      const ply = opening.length + at;
      if (agents[ply % 2] !== agent) return [];
      const [best = 0, reply = 0] = scores.slice(at, at + 2);
      return [{ position: moves.slice(0, ply), column: Number(moves[ply]), ms, best, kept: 0 - reply }];
    }),
  );
}

/** Moves that changed the result: by how far, and then by how soon it would have shown. One for each position. */
export function worstMistakes(moves: Move[], count: number): Move[] {
  const fall = ({ best, kept }: Move) => Math.sign(best) - Math.sign(kept);
  const mistakes = new Map(moves.filter((move) => fall(move) > 0).map((move) => [move.position, move]));
  return [...mistakes.values()]
    .sort((a, b) => fall(b) - fall(a) || b.best - b.kept - (a.best - a.kept))
    .slice(0, count);
}

/** A game that repeats another, move for move, tells nothing new about its agents. */
export const countDifferent = (games: Result[]) =>
  new Set(games.map(({ agents, moves }) => JSON.stringify([...agents.map(({ name }) => name), moves]))).size;

/** Wilson's 95 % interval for a share of the points. Counting a draw as half of each result makes it a little wide. */
export function scoreInterval(points: number, games: number): [number, number] {
  const z = 1.96;
  const middle = points + z ** 2 / 2;
  const margin = z * Math.sqrt((points * (games - points)) / games + z ** 2 / 4);
  return [Math.max(0, middle - margin) / (games + z ** 2), (middle + margin) / (games + z ** 2)];
}
