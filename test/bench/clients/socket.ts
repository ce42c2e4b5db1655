import { WebSocket } from 'ws';
import type { Route } from './table.ts';
import type { Waiter } from './waiter.ts';

interface Options {
  namespace?: string;
  auth?: object;
  /** Without it events are dropped unread. */
  hear?(name: string, ...args: never[]): void;
}

export type Socket = ReturnType<typeof openSocket>;

/** The least of a Socket.IO client. The stock one costs more CPU than the servers that it would have to saturate. */
export function openSocket({ port, from }: Route, waiter: Waiter, { namespace, auth = {}, hear }: Options) {
  const prefix = namespace ? `${namespace},` : '';
  const ws = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, {
    perMessageDeflate: false,
    localAddress: from,
  });
  const callbacks = new Map<number, (answer: never) => void>();
  let asked = 0;

  const socket = {
    ws,
    connected: false,
    emit: (...event: unknown[]) => ws.send(`42${prefix}${JSON.stringify(event)}`),
    ask(name: string, payload: unknown, callback: (answer: never) => void) {
      callbacks.set(++asked, callback);
      ws.send(`42${prefix}${asked}${JSON.stringify([name, payload])}`);
    },
    close: () => ws.terminate(),
  };

  function receive(text: string): void {
    const body = text.slice(2 + prefix.length);
    if (text.startsWith('42')) hear?.(...(JSON.parse(body) as [string]));
    else if (text.startsWith('43')) {
      const id = parseInt(body);
      callbacks.get(id)?.(JSON.parse(body.slice(body.indexOf('[')))[0] as never);
      callbacks.delete(id);
    } else if (text === '2') ws.send('3');
    else if (text.startsWith('0')) ws.send(`40${prefix}${JSON.stringify(auth)}`);
    else if (text.startsWith('40')) socket.connected = true;
    else waiter.fail(new Error(`The server sent ${text}`));
    waiter.check();
  }

  ws.on('message', (data) => receive(String(data)));
  ws.on('error', waiter.fail).on('close', () => waiter.fail(new Error('A socket was closed.')));
  return socket;
}
