import { createRequire } from 'node:module';
import { CELLS, landing, wins } from './rules.js';

// Its entry points are folders, which only `require` can load.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { FlatFile, Server } = require('boardgame.io/server');

const game = {
  name: 'connect-four',
  disableUndo: true,
  setup: () => ({ cells: Array(CELLS).fill(0), last: -1 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop({ G, playerID }, column) {
      const cell = landing(G.cells, column);
      if (cell < 0) return INVALID_MOVE;
      G.cells[cell] = Number(playerID) + 1;
      G.last = cell;
    },
  },
  endIf({ G }) {
    if (G.last >= 0 && wins(G.cells, G.last)) return { winner: String(G.cells[G.last] - 1) };
    if (!G.cells.includes(0)) return { draw: true };
  },
};

const db = process.argv.includes('--files') ? new FlatFile({ dir: process.env.DATA_DIR }) : undefined;
const server = Server({ games: [game], origins: [], db });
// `run` would listen on every interface.
await server.db.connect();
const listener = server.app.server.listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${listener.address().port}`),
);
