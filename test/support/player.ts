import { randomUUID } from 'node:crypto';
import { io, type ManagerOptions, type SocketOptions } from 'socket.io-client';
import type { GameId } from '../../shared/games/catalogue.ts';
import type { Move } from '../../shared/games/index.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import type { IntentBody } from '../../shared/protocol/intents.ts';
import type { Answer, Chat, Message } from '../../shared/protocol/messages.ts';
import type { Room } from '../../shared/protocol/room.ts';
import { seatsOf } from '../../shared/protocol/seats.ts';
import { PATIENCE_MS } from './eventually.ts';

/** A request as any program would make it. `body` is parsed if it is JSON. */
export async function call(url: string, path: string, json?: unknown, headers: Record<string, string> = {}) {
  const init = json === undefined ? {} : { method: 'POST', body: JSON.stringify(json) };
  const response = await fetch(url + path, { ...init, headers: { 'content-type': 'application/json', ...headers } });
  const text = await response.text();
  const isJson = response.headers.get('content-type')?.includes('json');
  return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
}

async function membership(url: string, path: string, json: unknown): Promise<Membership> {
  const { status, body } = await call(url, path, json);
  if (status !== 201) throw new Error(`${path} answered ${status}: ${JSON.stringify(body)}`);
  return body;
}

export const createRoom = (url: string, game: GameId, name = 'Ann') => membership(url, '/api/rooms', { name, game });
export const joinRoom = (url: string, code: string, name: string) =>
  membership(url, `/api/rooms/${code}/members`, { name });

export type Player = Awaited<ReturnType<typeof connectPlayer>>;

/** A member on a stock Socket.IO client. Resolves with the first room, or rejects with the `connect_error`. */
export async function connectPlayer(
  url: string,
  who: Membership,
  options: Partial<ManagerOptions & SocketOptions> = {},
) {
  const auth = { code: who.code, token: who.token };
  const socket = io(url, {
    auth,
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 50,
    reconnectionDelayMax: 200,
    ...options,
  });
  const heard: Message[] = [];
  const checks = new Set<() => void>();
  let room = await new Promise<Room>((resolve, reject) => {
    const refused = (error: Error) => (socket.close(), reject(error));
    socket.once('connect_error', refused).once('connect', () => socket.off('connect_error', refused));
    socket.once('room', resolve).onAny((name: string, payload: unknown) => {
      heard.push([name, payload] as Message);
      queueMicrotask(() => checks.forEach((check) => check()));
    });
  });
  const latestRoom = () => (room = heard.findLast((message) => message[0] === 'room')?.[1] ?? room);

  /** Resolves with what `ask` gives, as soon as that is truthy. It is asked again after every message. */
  function until<Value>(ask: (room: Room) => Value): Promise<NonNullable<Value>> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        checks.delete(check);
        reject(new Error(`Never so: ${String(ask)} in ${JSON.stringify(latestRoom())}`));
      }, PATIENCE_MS);
      function check() {
        const value = ask(latestRoom());
        if (!value) return;
        clearTimeout(timer);
        checks.delete(check);
        resolve(value);
      }
      checks.add(check);
      check();
    });
  }

  const send = (intent: IntentBody | object, id: string = randomUUID()): Promise<Answer> =>
    socket.timeout(PATIENCE_MS).emitWithAck('intent', { id, ...intent });

  /** Throws if the intent is refused. */
  async function act(intent: IntentBody): Promise<number> {
    const answer = await send(intent);
    if (!answer.ok) throw new Error(`${intent.type} was refused: ${answer.error.message}`);
    return answer.seq;
  }

  const turn = ({ match, seats } = latestRoom()) =>
    match?.waiting.find(({ seat }) => seatsOf(seats, who.member).includes(seat));

  return {
    ...who,
    socket,
    heard,
    until,
    send,
    act,
    /** This member's seat that is to move, with its moves. */
    turn,
    /** Waits for this member's turn, then plays the move given or the first on offer. */
    async move(move?: Move): Promise<number> {
      const { seat, moves } = await until(turn);
      return act({ type: 'move', decision: latestRoom().match?.decision ?? 0, seat, move: move ?? moves[0] });
    },
    get room() {
      return latestRoom();
    },
    get chat(): Chat[] {
      return heard.flatMap((message) => (message[0] === 'chat' ? [message[1]] : []));
    },
    close: () => void socket.close(),
  };
}

/** A room with a connected player for each name, who all see each other. The first is the host. */
export async function gather(url: string, game: GameId, names: string[]): Promise<Player[]> {
  const members = [await createRoom(url, game, names[0])];
  for (const name of names.slice(1)) members.push(await joinRoom(url, members[0].code, name));
  const players = await Promise.all(members.map((member) => connectPlayer(url, member)));
  await Promise.all(players.map((player) => player.until((room) => room.members.every(({ online }) => online))));
  return players;
}
