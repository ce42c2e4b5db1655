import { extname } from 'node:path';
import { limits } from '../../../shared/limits.ts';
import type { ServedFile } from '../../engine/game.ts';
import { digestOf } from '../digest.ts';

export const PICTURE_TYPES: Record<string, string> = {
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.gif': 'image/gif',
};

/** What a screen imports as an address. */
export const ASSET_TYPES = { ...PICTURE_TYPES, '.woff': 'font/woff', '.woff2': 'font/woff2' };

const TYPES: Record<string, string> = {
  ...ASSET_TYPES,
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
};

export const endingOf = (file: string) => extname(file).toLowerCase();

/** All that browsers can fetch of one game, by address from the server's root. */
export class ServedFiles {
  readonly files = new Map<string, ServedFile>();
  private readonly game: string;
  private bytes = 0;

  constructor(game: string) {
    this.game = game;
  }

  /** Before reading a file, so that a huge one is never read. */
  requireRoom(bytes: number): void {
    if (this.bytes + bytes <= limits.pluginFilesBytes) return;
    throw new Error(`Its screen, pictures and cover come to more than ${limits.pluginFilesBytes / 1024 / 1024} MB.`);
  }

  /** Gives the address, which differs whenever the contents do, so browsers can keep the file for ever. */
  add(ending: string, contents: Uint8Array): string {
    const address = `screens/${this.game}-${digestOf(contents)}${ending}`;
    if (this.files.has(address)) return address;
    this.requireRoom(contents.length);
    this.bytes += contents.length;
    this.files.set(address, { type: TYPES[ending] ?? 'application/octet-stream', contents });
    return address;
  }
}
