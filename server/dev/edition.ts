import type { AsyncRunner, GameFault, InstalledGame } from '../engine/game.ts';
import { openSandbox } from '../plugins/sandbox/sandbox.ts';
import type { SpareProcess } from './spare-process.ts';

/** A game as its files were at one moment, running in processes of its own. */
export interface Edition {
  game: InstalledGame;
  /** Ends its processes once they have answered what they were asked. */
  retire(): void;
  close(): void;
}

export async function openEdition(
  path: string,
  spare: SpareProcess,
  onLateFault: (fault: GameFault) => void,
): Promise<Edition> {
  const sandbox = await openSandbox([path], onLateFault, { sourceMaps: true, fork: () => spare.take() });
  const close = () => sandbox.close();
  const [game, ...others] = sandbox.games;
  if (!game || others.length > 0) {
    close();
    throw new Error(`${path} holds several games. Name the file or folder of one.`);
  }

  const calls = new Set<Promise<unknown>>();
  const tracked = Object.entries(game.runner).map(([name, ask]: [string, (...args: never[]) => unknown]) => [
    name,
    (...args: never[]) => {
      const call = Promise.resolve(ask(...args)).finally(() => calls.delete(call));
      calls.add(call);
      return call;
    },
  ]);
  return {
    game: { ...game, runner: Object.fromEntries(tracked) as AsyncRunner },
    retire: () => void Promise.allSettled(calls).then(close),
    close,
  };
}
