import { defineRoom, defineServer, Room } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { CELLS, landing, wins } from './rules.js';

const State = schema(
  { cells: t.array('uint8'), turn: t.uint8(), placed: t.uint8(), winner: t.int8(), over: t.boolean() },
  'State',
);

class ConnectFour extends Room {
  maxClients = 2;
  // Each move sends its own patch. A rate of null would cost more, since it starts a 60 Hz clock in every room.
  patchRate = 60_000;
  state = new State({ cells: Array(CELLS).fill(0), turn: 0, placed: 0, winner: -1, over: false });
  seats = [];

  messages = {
    drop(client, column) {
      const { state } = this;
      if (state.over || this.seats[state.turn] !== client.sessionId) return client.send('refused', 'Not your turn.');
      const cell = landing(state.cells, column);
      if (cell < 0) return client.send('refused', 'No such move.');
      state.cells[cell] = state.turn + 1;
      state.placed++;
      if (wins(state.cells, cell)) state.winner = state.turn;
      state.over = state.winner >= 0 || state.placed === CELLS;
      state.turn = 1 - state.turn;
      this.broadcastPatch();
    },
    rematch(client) {
      const { state } = this;
      if (!state.over) return client.send('refused', 'The match is not over.');
      for (let cell = 0; cell < CELLS; cell++) state.cells[cell] = 0;
      state.assign({ placed: 0, winner: -1, over: false });
      this.broadcastPatch();
    },
  };

  onJoin(client) {
    this.seats.push(client.sessionId);
  }
}

const transport = new WebSocketTransport();
await defineServer({ transport, greet: false, rooms: { 'connect-four': defineRoom(ConnectFour) } }).listen(
  0,
  '127.0.0.1',
);
console.log(`http://127.0.0.1:${transport.server.address().port}`);
