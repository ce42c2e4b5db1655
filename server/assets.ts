import { readFileSync } from 'node:fs';
import type { Assets } from './engine/game.ts';

/** Tests and `npm run dev` run this file from its source, outside dist. */
const dist = new URL(import.meta.url.endsWith('.ts') ? '../dist/' : '../', import.meta.url);

/** A file that the build made, by its path in dist. */
export const builtFile = (path: string) => new URL(path, dist);

export const assets: Assets = { read: (name) => readFileSync(builtFile(`assets/${name}`)) };
