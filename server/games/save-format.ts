import { refuse } from '../../shared/errors.ts';

/** A line of a save file that is not blank, with its spaces tidied. */
export interface SaveLine {
  /** From 1, for messages. */
  number: number;
  /** What stands before the first colon, in lower case; empty on a line without one. */
  key: string;
  /** The rest, in its own case. */
  value: string;
}

/** A game's part of a save file: everything but the version, the game's name and the players. */
export interface SaveFormat<State> {
  write(state: State): string[];
  /** Gives a state that play could have reached, or refuses with the line and the reason. */
  read(lines: SaveLine[], seats: number): State;
  /** Whether a file with no header at all is in this game's own notation. */
  recognises?(lines: SaveLine[]): boolean;
}

export function refuseLine(line: Pick<SaveLine, 'number'>, reason: string): never {
  return refuse('invalid', `Line ${line.number}: ${reason}`);
}
