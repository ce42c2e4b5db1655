import { openColumn, type Route, type Table } from './table.ts';
import { Waiter } from './waiter.ts';

/** With Colyseus's own client, which its binary patches need. */
export async function openColyseusTable({ port }: Route): Promise<Table> {
  const { Client } = await import('../peers/colyseus-client.js');
  const waiter = new Waiter();
  const client = new Client(`http://127.0.0.1:${port}`);
  const host = await client.create('connect-four');
  const rooms = [host, await client.joinById(host.roomId)];
  for (const room of rooms) {
    room.reconnection.enabled = false;
    room.onStateChange(waiter.check);
    room.onMessage('refused', (reason: string) => waiter.fail(new Error(reason)));
    room.onLeave(() => waiter.fail(new Error('A socket was closed.')));
  }
  const untilPlaced = (pieces: number) => waiter.until(() => rooms.every(({ state }) => state?.placed === pieces));

  await untilPlaced(0);
  return {
    ready() {
      if (!host.state.over) return;
      host.send('rematch');
      return untilPlaced(0);
    },
    move() {
      const { cells, turn, placed } = host.state;
      rooms[turn].send('drop', openColumn(cells));
      return untilPlaced(placed + 1);
    },
    close: () => rooms.forEach((room) => room.connection.close()),
  };
}
