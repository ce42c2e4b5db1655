/** These bind only the user's own agents, and no server. docs/arena.md explains them. */
export const limits = {
  arenaAgents: 64,
  arenaGames: 100_000,
  /** The book has enough balanced openings for these. */
  arenaGamesPerPair: 10_000,
  /** Kaggle's time for a move, and its bank for the moves of a game that take longer. */
  kaggleMoveMs: 2000,
  kaggleBankMs: 60_000,
  agentMoveMs: 3_600_000,
  agentMoveInRoomMs: 60_000,
  /** These two come on top of one move's time. */
  agentLoadMs: 10_000,
  commandStartMs: 1000,
  agentOutputPerMove: 1_000_000,
} as const;
