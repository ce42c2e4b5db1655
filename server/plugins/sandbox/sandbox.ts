import { limits } from '../../../shared/limits.ts';
import { Refusal } from '../../../shared/protocol/errors.ts';
import { HURRIED_MS } from '../../engine/bots.ts';
import type { Dice } from '../../engine/definition.ts';
import { GameFault, type AsyncRunner, type InstalledGame } from '../../engine/game.ts';
import type { Runner } from '../../engine/runner.ts';
import type { BundleOptions } from '../bundle/browser-files.ts';
import { withGrid } from '../find-grid.ts';
import { LoadError } from '../load-error.ts';
import { bundleGames, withBrowserFiles } from '../load.ts';
import { placeIn, placeText } from '../place.ts';
import { installPlugin } from '../plugin.ts';
import type { FixableDice } from './fixed-dice.ts';
import { Lane } from './lane.ts';
import type { Fault, Load, Loaded } from './messages.ts';
import type { forkProcess, ProcessOwner } from './plugin-process.ts';

export interface Sandbox {
  games: InstalledGame[];
  close(): void;
}

const seedFrom = (dice: Dice) => [0, 1, 2, 3].map(() => dice(2 ** 32)).join();

function gameFault(game: string | undefined, { method, message, stack }: Fault): GameFault {
  const place = placeIn(stack);
  const fault = new GameFault(
    method,
    `${game ?? 'A plug-in'}, in ${method}()${place ? ` at ${placeText(place)}` : ''}: ${message}`,
  );
  // The server's own stack says nothing about it.
  fault.stack = fault.message;
  return Object.assign(fault, { place });
}

/**
 * Runs the plug-ins at these paths in processes of their own, which the server can end. It keeps mistakes from other
 * rooms, and is no defence against malice. `onLateFault` hears of a throw that comes after its call has been answered.
 */
export async function openSandbox(
  paths: string[],
  onLateFault: (fault: GameFault, room: string | undefined) => void,
  { fork, ...options }: BundleOptions & { fork?: typeof forkProcess } = {},
): Promise<Sandbox> {
  const bundled = await bundleGames(paths);
  const load: Load = [...bundled];
  const lateFault: ProcessOwner['lateFault'] = ({ game, fault, room }) => onLateFault(gameFault(game, fault), room);
  // Searches may rightly take long, so moves never wait behind them.
  const moves = new Lane(load, limits.pluginCallMs, lateFault, fork);
  const searches = new Lane(load, limits.pluginSearchMs, lateFault);
  let calls = 0;

  function runnerFor(game: string): AsyncRunner {
    async function ask<Name extends keyof Runner>(
      lane: Lane,
      name: Name,
      args: unknown[],
      dice?: FixableDice,
      room?: string,
    ) {
      const [seed, forced] = [dice && seedFrom(dice), dice?.fixed?.forced];
      const result = await lane.run({ id: (calls++ % 2 ** 30) + 1, game, name, args, seed, forced, room });
      if ('problem' in result) throw new Refusal(result.problem.code, result.problem);
      if ('fault' in result) throw gameFault(game, result.fault);
      if (dice?.fixed) dice.fixed.rolls = result.rolls ?? [];
      return result.value as ReturnType<Runner[Name]>;
    }
    return {
      readOptions: (...args) => ask(moves, 'readOptions', args),
      setUp: (setup, dice) => ask(moves, 'setUp', [setup], dice),
      open: (...args) => ask(moves, 'open', args),
      step: (before, request, dice) => ask(moves, 'step', [before, request], dice, before.room),
      whyNot: (...args) => ask(moves, 'whyNot', args),
      writeSave: (...args) => ask(moves, 'writeSave', args),
      readSave: (...args) => ask(moves, 'readSave', args),
      chooseMove: (task, { entropy }) =>
        ask(task.bot.kind === 'random' || task.thinkMs === HURRIED_MS ? moves : searches, 'chooseMove', [
          task,
          { entropy },
        ]),
      analyse: (question) => ask(searches, 'analyse', [question]),
    };
  }

  const close = () => [moves, searches].forEach((lane) => lane.close());
  try {
    const loaded = await moves.start().loaded;
    const described = bundled.map((rules, place) => {
      const game = loaded[place] as Loaded;
      if ('fault' in game) throw new LoadError(rules.file, game.fault.message, placeIn(game.fault.stack));
      load[place] = { ...rules, id: game.description.info.id };
      return { rules, ...game };
    });
    const games = (await withBrowserFiles(described, options)).map(({ description, parts }) =>
      withGrid(installPlugin(description, runnerFor(description.info.id), parts)),
    );
    return { games: await Promise.all(games), close };
  } catch (error) {
    close();
    throw error;
  }
}
