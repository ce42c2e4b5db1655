import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Flag } from '../../client/terminal/games/terminal-game.ts';
import { listOf, wholeNumber } from '../../client/terminal/wording.ts';

/** Ends the command as wrongly used. */
export type Misuse = (message: string) => never;

export function misuseOf(command: Command): Misuse {
  return (message) => command.error(`error: ${message}`);
}

export function examples(...lines: string[]): string {
  return ['', lines.length > 1 ? 'Examples:' : 'Example:', ...lines.map((line) => `  ${line}`)].join('\n');
}

function wrongValue(message: string): never {
  throw new InvalidArgumentError(message);
}

export function optionOf({ usage, about, choices, range }: Flag): Option {
  const option = new Option(usage, about);
  if (choices) {
    const allowed = `The allowed values are ${listOf(choices, 'and')}.`;
    option.description += `: ${listOf(choices, 'or')}`;
    return option.argParser((text) => choices.find((choice) => choice === text.toLowerCase()) ?? wrongValue(allowed));
  }
  if (!range) return option;
  const bounds = range[1] < Number.MAX_SAFE_INTEGER ? ` from ${range[0]} to ${range[1]}` : '';
  if (bounds) option.description += `,${bounds}`;
  return option.argParser((text) => wholeNumber(text, range) ?? wrongValue(`It must be a whole number${bounds}.`));
}

/** Makes every usage error end with what the command does take. Call it once the commands are all defined. */
export function explainMistakes(command: Command): void {
  const help = command.createHelp();
  const flags = help.visibleOptions(command).flatMap(({ long }) => long ?? []);
  const names = command.commands.map((each) => each.name());
  const takes = names.length > 0 ? `Choose ${listOf(names, 'or')}.` : `The options are ${listOf(flags, 'and')}.`;
  command.showHelpAfterError(`Usage: ${help.commandUsage(command)}\n${takes}`);
  command.commands.forEach(explainMistakes);
}
