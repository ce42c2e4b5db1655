import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { GameId } from '../../shared/games/catalogue.ts';

export const gamesOfRelease1: GameId[] = ['connect-four', 'tea-party', 'quest'];

/** These files never change: every later release has to read them. */
export const savePath = (game: GameId) => fileURLToPath(new URL(`../fixtures/saves/v1/${game}.txt`, import.meta.url));

export const saveText = (game: GameId) => readFileSync(savePath(game), 'utf8');
