import { randomUUID } from 'node:crypto';
import { openSocket } from './socket.ts';
import { openColumn, type Route, type Table } from './table.ts';
import { Waiter } from './waiter.ts';

interface State {
  G: { cells: number[] };
  ctx: { currentPlayer: string; gameover?: object };
  _stateID: number;
}

/**
 * Sends what boardgame.io's own client sends. Each match is made by asking for it on the open sockets, which is
 * cheaper than its lobby, and unlike one endless match keeps the log that it rewrites with every move short.
 */
export async function openBoardgameTable(route: Route): Promise<Table> {
  const waiter = new Waiter();
  let states: State[] = [];
  let match = '';
  const sockets = [0, 1].map((seat) =>
    openSocket(route, waiter, {
      namespace: '/connect-four',
      hear(name, _match: string, payload: State & { state: State }) {
        if (name === 'sync') states[seat] = payload.state;
        if (name === 'update') states[seat] = payload;
      },
    }),
  );

  async function begin(): Promise<void> {
    match = randomUUID().slice(-11);
    states = [];
    for (const [seat, socket] of sockets.entries()) {
      socket.emit('sync', match, String(seat), undefined, 2);
      await waiter.until(() => states[seat]);
    }
  }

  await waiter.until(() => sockets.every(({ connected }) => connected));
  await begin();
  return {
    ready: () => (states[0].ctx.gameover ? begin() : undefined),
    move() {
      const { G, ctx, _stateID: before } = states[0];
      const playerID = ctx.currentPlayer;
      const action = { type: 'MAKE_MOVE', payload: { type: 'drop', args: [openColumn(G.cells)], playerID } };
      sockets[Number(playerID)].emit('update', action, before, match, playerID);
      return waiter.until(() => states.every(({ _stateID }) => _stateID > before));
    },
    close: () => sockets.forEach((socket) => socket.close()),
  };
}
