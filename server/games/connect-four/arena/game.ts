import { outcomeOf, seatToMove } from '../state.ts';
import { Fault } from './fault.ts';
import type { Player } from './player.ts';

export interface Played {
  moves: string;
  winner: number | null;
  reason: 'line' | 'draw' | Fault['reason'];
  /** The loser's. */
  fault?: Fault;
  /** How long each move after the opening took. */
  times: number[];
}

/** Plays on from `opening`, and stops both players however it ends. */
export async function playGame(players: [Player, Player], opening: string, moveMs: number): Promise<Played> {
  let moves = opening;
  const times: number[] = [];
  try {
    await Promise.all(players.map(({ ready }) => ready));
    for (;;) {
      const winners = outcomeOf({ moves, undone: '' })?.winners;
      if (winners) return { moves, winner: winners[0] ?? null, reason: winners.length > 0 ? 'line' : 'draw', times };
      const start = performance.now();
      moves += await players[seatToMove(moves) === 0 ? 0 : 1].choose(moves, moveMs);
      times.push(performance.now() - start);
    }
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { moves, winner: 1 - seatToMove(moves), reason: error.reason, fault: error, times };
  } finally {
    for (const player of players) player.stop();
  }
}
