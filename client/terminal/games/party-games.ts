// What the games in which each player needs a device have in common.
import { complain } from '../../../shared/protocol/errors.ts';
import { listOf, plainAnswer } from '../wording.ts';
import type { TerminalGame } from './terminal-game.ts';

/** For a game that `parlour play` cannot start. */
export const onlyInARoom = (title: string) =>
  ({
    examples: [],
    flags: [],
    setUp: () => complain('invalid', `In ${title} each player needs a device. Run parlour serve, then parlour join.`),
  }) satisfies Partial<TerminalGame>;

/** The value after `set NAME`, which has to be one of the keys of `known`. */
export function readSetting<Value extends string>(name: string, typed: string, known: Record<Value, unknown>): Value {
  const values = Object.keys(known) as Value[];
  const value = values.find((each) => each === plainAnswer(typed));
  return value ?? complain('invalid', `Type set ${name} and then ${listOf(values, 'or')}.`);
}
