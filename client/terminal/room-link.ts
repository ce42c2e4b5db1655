import { unescape } from 'node:querystring';
import { Refusal } from '../../shared/protocol/errors.ts';
import { findRoomLink } from '../../shared/text/codes.ts';

export interface RoomLink {
  /** With no slash at the end, and no password. */
  server: string;
  code: string;
  /** In a link to carry on from another device. */
  pass: string | undefined;
  /** For a proxy, from `user:password@` in the link. */
  proxyHeaders?: Record<string, string>;
}

function basicAuthOf({ username, password }: URL): RoomLink['proxyHeaders'] {
  if (!username && !password) return undefined;
  return { authorization: `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString('base64')}` };
}

/** A room's link as it is pasted, with or without `http://`. */
export function parseRoomLink(text: string): RoomLink | undefined {
  const { address, code, pass } = findRoomLink(text) ?? {};
  if (!address || !code) return undefined;
  const url = URL.parse(address.includes('://') ? address : `http://${address}`);
  if (!url || !['http:', 'https:'].includes(url.protocol)) return undefined;
  return { server: url.origin + url.pathname.replace(/\/$/, ''), code, pass, proxyHeaders: basicAuthOf(url) };
}

/** For `catch`: puts the room's address before a refusal's reason. */
export const cannotJoin =
  ({ server, code }: RoomLink) =>
  (error: unknown): never => {
    throw error instanceof Refusal
      ? new Refusal(error.code, `Cannot join ${server}/r/${code}. ${error.message}`)
      : error;
  };
