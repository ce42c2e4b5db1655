// Published as `parlour/client`. Its types stand alone, and promise less than the server sends.
import type { GameId } from '../../shared/games/catalogue.ts';
import type { IntentBody } from '../../shared/protocol/intents.ts';
import { createApi } from './api.ts';
import { connect as openConnection } from './connection.ts';

export interface Membership {
  code: string;
  member: string;
  token: string;
}

/** A move, an event or an intent. */
export interface Typed {
  type: string;
  [field: string]: unknown;
}

/** The fields that most programs need. docs/protocol.md has them all. */
export interface Room {
  code: string;
  seq: number;
  game: string;
  host: string;
  players: { id: string; name: string; member?: string }[];
  seats: { player: string; member?: string }[];
  match: {
    number: number;
    decision: number;
    waiting: { seat: number; moves: Typed[] }[];
    view: unknown;
    events: (Typed & { n: number })[];
    outcome: { winners: number[] } | null;
    deadline?: number;
  } | null;
}

export interface Problem {
  code: string;
  message: string;
  key?: string;
  values?: Record<string, string | number | string[]>;
}

export interface Listener {
  /** The whole room at every change, put together from patches. */
  room(room: Room): void;
  chat?(message: { name: string; text: string; channel?: string }): void;
  /** The room is gone, or this member is no longer in it. Nothing follows. */
  ended?(problem: Problem): void;
}

export interface Connection {
  /** Sends the intent, through lost connections, until it is accepted once or refused. Never rejects. */
  send(intent: Typed): Promise<{ ok: true; seq: number } | { ok: false; error: Problem }>;
  attachment(id: string): Promise<unknown>;
  close(): void;
}

const rootOf = (server: string) => server.replace(/\/+$/, '');

/** `server` is an address such as `http://localhost:3000`. Rejects with an error that is also a `Problem`. */
export function createRoom(
  server: string,
  request: { name: string; game: string; password?: string },
): Promise<Membership> {
  return createApi(rootOf(server)).createRoom(request.name, request.game as GameId, undefined, request.password);
}

export function joinRoom(server: string, code: string, request: { name: string }): Promise<Membership> {
  return createApi(rootOf(server)).joinRoom(code, request);
}

/** Stays connected, and connects again by itself, until it is closed or the membership ends. */
export function connect(server: string, membership: Membership, listener: Listener): Connection {
  const connection = openConnection(rootOf(server), membership, {
    room: (room) => listener.room(room),
    chat: (message) => listener.chat?.(message),
    ended: (problem) => listener.ended?.(problem),
  });
  return {
    send: (intent) => connection.send(intent as IntentBody),
    attachment: (id) => createApi(rootOf(server)).attachment(membership, id),
    close: () => connection.close(),
  };
}
