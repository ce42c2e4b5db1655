import { createContext, Script } from 'node:vm';

const context = createContext();
const script = new Script('run()');

/** A loop inside one of a game's functions can be stopped only from outside. */
export function withinTime<Result>(ms: number, run: () => Result): Result {
  const { random } = Math;
  context.run = run;
  try {
    return script.runInContext(context, { timeout: ms }) as Result;
  } catch (cause) {
    if ((cause as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw cause;
    throw new Error(`The game never ends: one move had not finished after ${ms / 1000} seconds.`, { cause });
  } finally {
    // The purity checks replace it, and a call that is stopped cannot put it back.
    Math.random = random;
  }
}
