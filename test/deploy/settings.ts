import { readFileSync } from 'node:fs';
import { environmentSchema } from '../../server/config.ts';

/** What a container has whatever `.env` says. */
export const fixedSettings = { PORT: '3000', HOST: '', PARLOUR_DATA_DIR: '/data' };

const table = /^## Settings$.*?^## /ms.exec(readFileSync('docs/hosting.md', 'utf8'))![0];

/** The variables in the first column of the manual's table. */
export const documentedSettings = table
  .match(/^\|[^|]+/gm)!
  .flatMap((cell) => cell.match(/(?<=`)[A-Z][A-Z0-9_]+(?=`)/g) ?? []);

/** All that the manual lists or the server reads, and that `.env` must therefore be able to set. */
export const freeSettings = [...new Set([...documentedSettings, ...Object.keys(environmentSchema.shape)])].filter(
  (name) => !(name in fixedSettings),
);
