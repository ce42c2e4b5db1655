import { parseCode } from '../../shared/text/codes.ts';
import { limits } from '../../shared/limits.ts';
import { Refusal } from '../../shared/protocol/errors.ts';
import { readConfig } from '../config.ts';
import type { Games } from '../engine/game.ts';
import { openLocalRooms } from '../local.ts';
import { randomKey } from '../rooms/model/credentials.ts';
import { written } from './exit.ts';
import { say, useStore } from './use-store.ts';

/** The pass is stored in the room, where a server finds it whether it is running now or starts later. */
export function printHostLink(games: Games, typed: string): Promise<void> {
  const code = parseCode(typed);
  const { publicUrl, port } = readConfig(process.env);
  return useStore('change', async (store, place) => {
    const pass = randomKey();
    await openLocalRooms(games, { store })
      .rooms.offerHostPass(code, pass)
      .catch((error: unknown) => {
        const isMissing = error instanceof Refusal && error.code === 'not-found';
        throw isMissing ? new Error(`There is no room ${code} in ${place}.`) : error;
      });
    say(`Whoever opens this link is the host. It works once, within ${limits.hostPassLifetimeMs / 60_000} minutes.`);
    await written(process.stdout, `${publicUrl ?? `http://localhost:${port}`}/r/${code}#pass=${pass}\n`);
  });
}
