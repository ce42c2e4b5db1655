import type { z } from 'zod';
import type { GameService } from '../../bots/game-service.ts';
import type { RoomService } from '../../rooms/service.ts';
import type { Limiter, RateName } from '../limits/limiter.ts';
import type { PasswordCheck } from '../limits/password.ts';
import type { SenderReader } from '../limits/senders.ts';

/** What every route is served with. */
export interface Context {
  rooms: RoomService;
  games: GameService;
  pushKey: () => Promise<string>;
  limiter: Limiter;
  senderOf: SenderReader;
  passwords: PasswordCheck;
}

export interface Call<Body, Query = unknown> extends Omit<Context, 'senderOf' | 'passwords'> {
  address: string;
  code: string;
  /** Of something within the room. */
  id: string;
  token: string;
  body: Body;
  query: Query;
  /** Aborts when the caller leaves. */
  signal: AbortSignal;
}

export interface Route<Body = unknown, Reply = unknown, Query = unknown> {
  method: 'GET' | 'POST';
  path: string;
  summary: string;
  needsToken?: true;
  /** As `password` in the body, or a browser's permit, on a server that has one. */
  needsPassword?: true;
  /** Counts against this instead of `requestsPerAddress`. */
  rate?: RateName;
  body?: z.ZodType<Body>;
  query?: z.ZodObject & z.ZodType<Query>;
  status: 200 | 201;
  /** A string is sent as plain text, and a stream as it is. */
  reply: z.ZodType<Reply>;
  /** For a stream, or a string that is more than plain text. */
  mediaType?: string;
  answer(call: Call<Body, Query>): Promise<Reply> | Reply;
}

export const route = <Body, Reply, Query = unknown>(description: Route<Body, Reply, Query>): Route => description;
