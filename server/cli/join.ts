import { join as joinPath } from 'node:path';
import { joinRoom } from '../../client/terminal/join.ts';
import { readName } from '../../client/terminal/read-name.ts';
import type { RoomLink } from '../../client/terminal/room-link.ts';
import { userDataDir } from '../config.ts';
import type { Misuse } from './usage.ts';

export function join(link: RoomLink, typedName: string | undefined, misuse: Misuse): Promise<void> {
  const name = typedName === undefined ? undefined : readName(typedName);
  if (name && 'complaint' in name) misuse(`--name: ${name.complaint}`);
  return joinRoom(link, { name: name?.value, folder: joinPath(userDataDir(process.env), 'seats') });
}
