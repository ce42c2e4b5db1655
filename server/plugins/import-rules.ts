import type { GameDefinition } from '../engine/definition.ts';
import { readDefinition } from './read-definition.ts';

/** A game's rules as one module, which no longer depends on its files. */
export interface RulesCode {
  /** The main one, as it was named. */
  file: string;
  code: string;
}

/** Runs the module. Throws if that fails, or if its default export is no game. */
export async function importRules({ code }: RulesCode): Promise<GameDefinition> {
  const address = `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;
  try {
    return readDefinition(((await import(address)) as { default?: unknown }).default);
  } catch (error) {
    // Node names the importing module in some of its messages, and this one's name is all of its code.
    if (error instanceof Error && error.message.includes(address))
      error.message = error.message.replaceAll(address, 'the rules');
    throw error;
  }
}
