import { randomUUID } from 'node:crypto';
import mergePatch from 'json-merge-patch';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { Move } from '../../../shared/games/index.ts';
import type { Membership } from '../../../shared/protocol/routes.ts';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import { fromKeyed } from '../../../shared/protocol/keyed.ts';
import type { Answer, Message } from '../../../shared/protocol/messages.ts';
import type { Room } from '../../../shared/protocol/room.ts';
import { post } from './post.ts';
import { openSocket } from './socket.ts';
import { pick, type Route } from './table.ts';
import { Waiter } from './waiter.ts';

interface Setup {
  game?: GameId;
  names?: string[];
  /** What the host does before starting. */
  lobby?: IntentBody[];
  watchers?: number;
  /** Of a room that is there already. */
  host?: Membership;
}

export const createRoom = (route: Route, game: GameId = 'connect-four', name = 'Ann') =>
  post<Membership>(route, '/api/rooms', { name, game });
export const joinRoom = (route: Route, code: string, name: string) =>
  post<Membership>(route, `/api/rooms/${code}/members`, { name });

/** Resolves once the member has been sent the room. */
export async function enter(route: Route, { code, token, member }: Membership, waiter = new Waiter()) {
  let keyed: Room;
  let room: Room | undefined;
  function hear(...message: Message): void {
    if (message[0] !== 'view' && message[0] !== 'patch') return;
    keyed = (message[0] === 'view' ? message[2] : mergePatch.apply(keyed, message[2])) as Room;
    room = undefined;
  }
  const socket = openSocket(route, waiter, { auth: { code, token, patches: true }, hear });
  await waiter.until(() => keyed).catch((error: unknown) => (socket.close(), Promise.reject(error)));
  return {
    member,
    socket,
    // Only on demand: a slow generator lets the server fall asleep between moves, and waking costs it CPU.
    room: () => (room ??= fromKeyed(keyed) as Room),
    seq: () => keyed.seq,
    decision: () => keyed.match?.decision ?? keyed.seq,
  };
}

export type ParlourTable = Awaited<ReturnType<typeof openParlourTable>>;

export async function openParlourTable(route: Route, setup: Setup = {}) {
  const { game, names = ['Ann', 'Bob'], lobby = [], watchers = 0 } = setup;
  const waiter = new Waiter();
  const created = setup.host ?? (await createRoom(route, game, names[0]));
  const { code } = created;
  const host = await enter(route, created, waiter);
  const players = [host];
  for (const name of names.slice(1)) players.push(await enter(route, await joinRoom(route, code, name), waiter));
  const sockets = players.map(({ socket }) => socket);

  /** Resolves once every player has been told of them all. */
  function actAtOnce(deeds: [IntentBody, typeof host][]): Promise<void> {
    let [unanswered, seq] = [deeds.length, 0];
    for (const [intent, { socket }] of deeds) {
      socket.ask('intent', { id: randomUUID(), ...intent }, (answer: Answer) => {
        if (!answer.ok) return waiter.fail(new Error(`${intent.type} was refused: ${answer.error.message}`));
        [unanswered, seq] = [unanswered - 1, Math.max(seq, answer.seq)];
      });
    }
    return waiter.until(() => unanswered === 0 && players.every((player) => player.seq() >= seq));
  }
  const act = (intent: IntentBody, player = host) => actAtOnce([[intent, player]]);

  for (const intent of [...lobby, { type: 'start' } as const]) await act(intent);
  while (sockets.length < players.length + watchers) {
    const { token } = await joinRoom(route, code, `Watcher ${sockets.length}`);
    const socket = openSocket(route, waiter, { auth: { code, token, patches: true } });
    await waiter.until(() => socket.connected);
    sockets.push(socket);
  }

  const isOver = () => Boolean(host.room().match?.outcome);

  function turn() {
    const { match, seats } = host.room();
    const waiting = match?.waiting[0];
    const seat = waiting && seats[waiting.seat];
    const player = seat && 'member' in seat && players.find(({ member }) => member === seat.member);
    return player ? { ...waiting, decision: host.decision(), player } : undefined;
  }

  return {
    act,
    isOver,
    sockets,
    host: created,
    decision: host.decision,
    room: host.room,
    /** Also waits for a bot to move. */
    async ready() {
      while (!turn()) await (isOver() ? act({ type: 'rematch' }) : waiter.until(() => turn() || isOver()));
    },
    move() {
      const next = turn();
      if (!next) throw new Error(`Nobody is to move in room ${code}.`);
      return act({ type: 'move', decision: next.decision, seat: next.seat, move: pick(next.moves) }, next.player);
    },
    /** For a game in which all move together, and sit in the order that they joined. */
    moveAtOnce: (moveOf: (seat: number) => Move) =>
      actAtOnce(
        players.map((player, seat) => [{ type: 'move', decision: host.decision(), seat, move: moveOf(seat) }, player]),
      ),
    close: () => sockets.forEach((socket) => socket.close()),
  };
}
