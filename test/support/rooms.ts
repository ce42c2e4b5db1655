import { expect } from 'vitest';
import { assets } from '../../server/assets.ts';
import type { Searches } from '../../server/bots/searches.ts';
import { seededDice } from '../../server/chance.ts';
import { RoomService } from '../../server/rooms/service.ts';
import type { Dependencies } from '../../server/rooms/live/dependencies.ts';
import { createMemoryStore } from '../../server/store/memory.ts';
import type { GameId } from '../../shared/games/catalogue.ts';
import type { Move } from '../../shared/games/index.ts';
import type { JoinRequest, Membership } from '../../shared/protocol/routes.ts';
import type { IntentBody } from '../../shared/protocol/intents.ts';
import { messageSchemas, type Message, type Messages } from '../../shared/protocol/messages.ts';
import { ManualClock } from './clock.ts';
import { games } from './games.ts';

export const instantSearches: Searches = {
  choose: async (game, task) => game.runner.chooseMove(task, { assets, entropy: 1 }),
  analyse: () => Promise.reject(new Error('These rooms have no analysis.')),
};

export type Guest = Awaited<ReturnType<ReturnType<typeof openRooms>['connect']>>;

let intents = 0;

/** The real room service on a store in memory, with a clock that the test moves. */
export function openRooms(changes: Partial<Dependencies> = {}) {
  const clock = new ManualClock();
  const store = changes.store ?? createMemoryStore(clock);
  const ignore = () => undefined;
  const log = { debug: ignore, warn: ignore, error: ({ err }: { err?: unknown }) => expect.soft(err).toBeUndefined() };
  const dependencies = {
    games,
    store,
    clock,
    log,
    searches: instantSearches,
    dice: seededDice(1),
    botDelayMs: 100,
    ...changes,
  };
  let service = new RoomService(dependencies);

  async function connect(who: Membership, lagMs?: number) {
    const heard: Message[] = [];
    let closed = false;
    const session = await service.attach(who.code, who.token, {
      lagMs,
      send(message) {
        const [name, sent] = JSON.parse(JSON.stringify(message)) as Message;
        expect.soft(messageSchemas[name].parse(sent)).toEqual(sent);
        heard.push([name, sent]);
      },
      close: () => (closed = true),
    });
    const all = <Name extends keyof Messages>(name: Name) =>
      heard.filter((message) => message[0] === name).map((message) => message[1] as Messages[Name]);
    const room = () => all('room').at(-1)!;

    /** Fills in the id, and the open decision. */
    const send = (intent: object) =>
      session.submit({ id: `i${intents++}`, decision: room().match?.decision ?? 0, ...intent });
    /** The error code, or `ok`. */
    const attempt = async (intent: object) => send(intent).then((answer) => (answer.ok ? 'ok' : answer.error.code));
    const act = async (intent: Partial<IntentBody>) => expect(await send(intent)).toMatchObject({ ok: true });

    return {
      ...who,
      heard,
      all,
      send,
      attempt,
      act,
      /** Plays the first seat that is waiting, if it is this member's. */
      move: (move?: Move, seat = room().match?.waiting[0]?.seat) =>
        act({ type: 'move', seat, move: move ?? room().match?.waiting.find((each) => each.seat === seat)?.moves[0] }),
      detach: session.detach,
      get room() {
        return room();
      },
      get match() {
        return room().match!;
      },
      get tournament() {
        return all('tournament').at(-1)!;
      },
      get closed() {
        return closed;
      },
    };
  }

  const join = async (code: string, request: JoinRequest) => connect(await service.join(code, request));

  /** The first is the host. */
  async function lobby(game: GameId, ...[host, ...others]: string[]) {
    const guests = [await connect(await service.create({ name: host, game }))];
    for (const name of others) guests.push(await join(guests[0].code, { name }));
    return guests;
  }

  return {
    clock,
    store,
    connect,
    join,
    lobby,
    async match(game: GameId, ...names: string[]) {
      const guests = await lobby(game, ...names);
      await guests[0].act({ type: 'start' });
      return guests;
    },
    /** Keeps only what is stored. */
    async restart() {
      await service.close();
      service = new RoomService(dependencies);
    },
    get service() {
      return service;
    },
  };
}

export const drop = (column: number) => ({ type: 'drop' as const, column });

/** Plays Connect Four columns, each by whoever holds the seat to move. */
export async function playColumns(guests: Guest[], columns: string): Promise<void> {
  for (const column of columns) {
    const { seats, match } = guests[0].room;
    const holder = seats[match!.waiting[0].seat];
    await guests.find(({ member }) => 'member' in holder && holder.member === member)!.move(drop(Number(column)));
  }
}

export const RED_WINS = '1212121';

/** The names in the seats, in order. */
export function seated({ room }: Guest): string[] {
  return room.seats.map((seat) =>
    'bot' in seat ? seat.bot.kind : (seat.name ?? room.members.find(({ id }) => id === seat.member)!.name),
  );
}
