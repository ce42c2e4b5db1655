import { createRequire } from 'node:module';

// Its entry points are folders, which only `require` can load.
const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { InitializeGame } = require('boardgame.io/internal');
const { original } = require('immer');

const FIRST_ITERATIONS = 10;

/** One of Parlour's games for boardgame.io, beginning at `state`. */
function gameFrom(rules, state) {
  const mover = ({ G }) => G.waiting[0]?.seat ?? 0;
  // The moves are listed once for each state, and the rules read plain values, not Immer's slow drafts.
  const withMoves = (state) => ({ state, waiting: rules.waiting(state) });
  return {
    disableUndo: true,
    setup: () => withMoves(state),
    moves: { play: ({ G, playerID }, move) => withMoves(rules.play(original(G).state, Number(playerID), move).state) },
    turn: { maxMoves: 1, order: { first: mover, next: mover } },
    endIf({ G }) {
      const winners = G.waiting.length === 0 && rules.outcome(G.state).winners;
      if (winners) return winners.length === 1 ? { winner: String(winners[0]) } : { draw: true };
    },
  };
}

/**
 * `MCTSBot` counts iterations and has no limit of time. So each move gets as many as fit into `ms` at the last move's
 * pace, and time that it leaves or overdraws is carried to the next.
 */
export function mctsPlayer(rules, seed, ms, now) {
  let [bankMs, iterationMs] = [0, ms / FIRST_ITERATIONS];
  return async (state, seat, moves) => {
    if (moves.length === 1) return moves[0];
    bankMs += ms;
    const start = now();
    const game = gameFrom(rules, structuredClone(state));
    const iterations = Math.max(Math.round(bankMs / iterationMs), 1);
    const enumerate = (G) => (G.waiting[0]?.moves ?? []).map((move) => ({ move: 'play', args: [move] }));
    // At its default depth of 50, a playout from the opening would not reach the end.
    const bot = new MCTSBot({ game, enumerate, iterations, playoutDepth: 100, seed: `${seed} ${bankMs}` });
    const { action } = await bot.play(InitializeGame({ game, numPlayers: 2 }), String(seat));
    const spentMs = now() - start;
    [bankMs, iterationMs] = [bankMs - spentMs, spentMs / iterations];
    return action.payload.args[0];
  };
}
