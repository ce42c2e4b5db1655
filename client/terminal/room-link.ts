import { parseCode } from '../../shared/code.ts';

export interface RoomLink {
  /** With no slash at the end. */
  server: string;
  code: string;
  /** In a link to carry on from another device. */
  pass: string | undefined;
}

/** A room's link as it is pasted, with or without `http://`. */
export function parseRoomLink(text: string): RoomLink | undefined {
  const pasted = text.trim().replace(/^[<"'“‘]|[>"'”’.]$/g, '');
  const address = pasted.includes('://') ? pasted : `http://${pasted}`;
  if (!URL.canParse(address)) return undefined;
  const { protocol, origin, pathname, hash } = new URL(address);
  const [, base, code] = /^(.*)\/r\/([^/]+)(?:\/tv)?\/?$/i.exec(pathname) ?? [];
  if (!code || !['http:', 'https:'].includes(protocol)) return undefined;
  return { server: origin + base, code: parseCode(code), pass: /^#pass=(.+)$/.exec(hash)?.[1] };
}
