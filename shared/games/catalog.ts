/** What every layer may know of a game without loading its schemas. */
export const catalog = {
  'connect-four': { title: 'Connect Four', minSeats: 2, maxSeats: 2 },
  'tea-party': { title: 'Tea Party', minSeats: 1, maxSeats: 8 },
  quest: { title: 'The Quest for Chegg', minSeats: 1, maxSeats: 8 },
} as const;

export type GameId = keyof typeof catalog;
export const gameIds = Object.keys(catalog) as GameId[];
